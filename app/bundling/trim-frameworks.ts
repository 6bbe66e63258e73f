// Two lines of the frameworks each keep code in every page that no page runs. The build takes them
// out, and fails if an upgrade moves one.
import type { Plugin } from 'vite';
import { emptied } from './emptied.ts';

/** SvelteKit takes Svelte's exports apart, so that the bundler must keep them all. */
function withNamedUses(code: string): string {
  const line = 'const { onMount, tick } = svelte;';
  if (!code.includes(line)) throw new Error(`SvelteKit no longer has: ${line}`);
  return code.replace(line, 'const onMount = svelte.onMount, tick = svelte.tick;');
}

/** The hooks replace Paraglide's search for a language before any text is shown. */
const withoutStrategies = (code: string): string => emptied(code, ['getLocale']);

export const trimFrameworks: Plugin = {
  name: 'trim-frameworks',
  apply: 'build',
  applyToEnvironment: ({ name }) => name === 'client',
  transform: {
    filter: { id: /kit\/src\/runtime\/client\/client\.js$|paraglide\/runtime\.js$/ },
    handler: (code, id) => (id.endsWith('client.js') ? withNamedUses : withoutStrategies)(code),
  },
};
