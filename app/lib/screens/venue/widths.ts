const EM_PER_CHARACTER = 0.48;
const NARROWEST = 5;
const WIDEST = 11;

/**
 * Returns the room, in em, that nine names in ten need. One very long name must not shrink the
 * rest.
 */
export function nameWidth(names: Map<string, string>): number {
  const lengths = [...names.values()].map(({ length }) => length).sort((a, b) => a - b);
  const usual = lengths[Math.floor(lengths.length * 0.9)] ?? 0;
  return Math.min(WIDEST, Math.max(NARROWEST, usual * EM_PER_CHARACTER));
}

/** Returns the room, in em, that a remark in smaller type needs beside a name. */
export const remarkWidth = (text: string): number => 0.8 * EM_PER_CHARACTER * text.length;

const EM_PER_DIGIT = 0.55;

/** Returns the room, in em, that the numbers up to `highest` need. */
export const numberWidth = (highest = 0): number => EM_PER_DIGIT * String(highest).length + 0.2;
