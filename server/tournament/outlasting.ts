import type { Tournament } from './state.ts';

function groundsOf({ view, ...rest }: Tournament): unknown[] {
  const { version, rounds, ...facts } = view;
  return [...Object.values(rest), ...Object.values(facts), rounds.length, ...rounds.slice(0, -1)];
}

/**
 * Works like `memoize`, for what reads nothing of the latest Round. Such a value outlasts that
 * Round's Results, of which a hall has a thousand.
 */
export function outlastingResults<Value>(
  compute: (tournament: Tournament) => Value,
): (tournament: Tournament) => Value {
  const known = new WeakMap<object, { grounds: unknown[]; value: Value }>();
  return (tournament) => {
    const [last, grounds] = [known.get(tournament.details), groundsOf(tournament)];
    if (last?.grounds.length === grounds.length && last.grounds.every((a, i) => a === grounds[i]))
      return last.value;
    const value = compute(tournament);
    known.set(tournament.details, { grounds, value });
    return value;
  };
}
