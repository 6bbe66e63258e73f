import { jsonOf } from '../tournament/view/memoize.ts';
import type { TournamentView } from '../protocol/view.ts';

/** Each of `fields` is JSON already. `rest` must not be empty. */
const joined = (fields: string, rest: object): string =>
  `{${fields},${JSON.stringify(rest).slice(1)}`;

/**
 * Works like `JSON.stringify`, but writes the Participants and each Round only once while they stay
 * the same.
 */
export function jsonWithView({ view, ...beside }: { view: TournamentView }): string {
  const { participants, rounds, ...facts } = view;
  const large = `"participants":${jsonOf(participants)},"rounds":[${rounds.map(jsonOf).join()}]`;
  return joined(`"view":${joined(large, facts)}`, beside);
}
