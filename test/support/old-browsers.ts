// What the oldest supported browsers lack, by MDN's compatibility data.
import { createRequire } from 'node:module';
import { OLDEST_BROWSERS } from '../../app/lib/shared/browsers/oldest.ts';

const require = createRequire(import.meta.url);
export const compat = require('@mdn/browser-compat-data');

const { ios, ...others } = OLDEST_BROWSERS;
const OLDEST = Object.entries({ ...others, safari_ios: ios });

const covers = (oldest) => (entry) =>
  !entry.flags &&
  !(parseFloat(entry.version_removed) <= oldest) &&
  parseFloat(String(entry.version_added).replace('≤', '')) <= oldest;

/** The build adds prefixes to styles, but not to scripts. An unknown feature is not lacking. */
export function isLacking(feature, { prefixed = false } = {}) {
  if (!feature?.__compat) return false;
  return OLDEST.some(
    ([browser, oldest]) =>
      ![feature.__compat.support[browser] ?? []]
        .flat()
        .filter((entry) => prefixed || !(entry.prefix || entry.alternative_name))
        .some(covers(oldest)),
  );
}

/** Every class or namespace and its members. Notes on options and events are left out. */
export const classes = Object.entries({ ...compat.api, ...compat.javascript.builtins }).map(
  ([name, feature]) => ({
    name,
    isLacking: isLacking(feature),
    members: Object.entries(feature)
      .map(([key, member]) => ({
        name: key.replace(/_static$/, ''),
        isStatic: key.endsWith('_static'),
        isLacking: isLacking(member),
      }))
      .filter((member) => /^[a-z\d]+$/i.test(member.name) && member.name !== name),
  }),
);
