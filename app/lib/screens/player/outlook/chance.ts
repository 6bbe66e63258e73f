import type { Prospect } from '../../../../../engine/index.ts';

export interface Rounded {
  /** `bound` is set if the figure is a bound and not the chance itself. */
  bound?: '<' | '>';
  percent: number;
}

/** An unproved chance is never 0% or 100%, and claims no more than its samples can show. */
export function rounded({ chance, samples = Infinity }: Prospect): Rounded {
  const least = Math.max(1, Math.ceil(100 / samples));
  if (100 * chance < least) return { bound: '<', percent: least };
  if (100 * chance > 100 - least) return { bound: '>', percent: 100 - least };
  return { percent: Math.round(100 * chance) };
}
