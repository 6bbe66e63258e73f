import fc from 'fast-check';

/** `PROPERTY_RUNS=20` tries twenty times the cases; `PROPERTY_SEED` tries others. */
export const effort = Number(process.env.PROPERTY_RUNS ?? 1);
export const seed = Number(process.env.PROPERTY_SEED ?? 1);

export function holds<T>(runs: number, cases: fc.Arbitrary<T>, check: (value: T) => void) {
  fc.assert(
    fc.property(cases, (value) => void check(value)),
    { numRuns: runs * effort, seed, endOnFailure: true, unbiased: true },
  );
}

export const seeds = fc.nat().map(String);

export const between = (min: number, max: number) => fc.integer({ min, max });

export const habits = fc.record(
  {
    draws: fc.constantFrom(0, 0.1, 0.4),
    drops: fc.constantFrom(0, 0, 0.08),
    latecomers: fc.constantFrom(0, 0, 0.4),
    firstSeatWins: fc.constantFrom(0, 0, 0.5, 1),
  },
  { noNullPrototype: true },
);
