import type { Tournament } from './state.ts';
import { memoizeBy } from './view/memoize.ts';

function allButResults({ view, details, ...rest }: Tournament): [object, ...unknown[]] {
  const { version, rounds, ...facts } = view;
  const { matches = [], ...latest } = rounds.at(-1) ?? {};
  return [
    details,
    ...[rest, facts, latest].flatMap((part) => Object.values(part)),
    ...rounds.slice(0, -1),
    ...matches.map(({ seats }) => seats),
  ];
}

/**
 * Works like `memoize`, for what reads nothing of the latest Round's Matches but their Seats. Such
 * a value outlasts that Round's Results, of which a hall has a thousand.
 */
export const outlastingResults = <Value>(
  compute: (tournament: Tournament) => Value,
): ((tournament: Tournament) => Value) => memoizeBy(allButResults, compute);
