import type { DeckWarning } from '$engine';

const patternOf = (text: string): string =>
  text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&').replaceAll(' ', '\\s+');

/**
 * Returns the list with one name put right, and without a printing that is still another card's.
 */
export function corrected(
  list: string,
  typed: string,
  name: string,
  warnings: DeckWarning[] = [],
): string {
  let text = list;
  for (const warning of warnings) {
    if (warning.rule !== 'wrong-printing' || warning.card !== typed || warning.other === name)
      continue;
    const printed = new RegExp(
      `(${patternOf(typed)})\\s+${patternOf(warning.printing)}(?!\\S)`,
      'gi',
    );
    text = text.replace(printed, '$1');
  }
  return renamed(text, typed, name);
}

/** Replaces a name wherever it stands as a whole name. */
function renamed(list: string, typed: string, name: string): string {
  // A longer name may begin or end with the same words: "Bolt" is in "Bolt Bend" and "Rift Bolt".
  const before = String.raw`(^\s*(?:[-*•–] )?|\d[xX×]?\s+(?:x\s+)?|[\]:]\s+|["\t;]|,(?! ))`;
  const after = String.raw`(?=\s*$|["\t;|]|,(?! )|\s+[([<*#^]|\s+[xX×]\s?\d)`;
  return list.replace(new RegExp(before + patternOf(typed) + after, 'gm'), (_, start: string) => {
    // In a CSV, a name with a comma must be quoted.
    const needsQuotes = start === ',' && name.includes(',');
    return start + (needsQuotes ? `"${name}"` : name);
  });
}
