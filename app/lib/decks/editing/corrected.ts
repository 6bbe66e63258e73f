/** The list with one name put right, wherever it stands as a whole name. */
export function corrected(list: string, typed: string, name: string): string {
  const literal = typed.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&').replaceAll(' ', '\\s+');
  // A longer name may begin or end with the same words: "Bolt" is in "Bolt Bend" and "Rift Bolt".
  const before = String.raw`(^\s*(?:[-*•–] )?|\d[xX×]?\s+(?:x\s+)?|[\]:]\s+|["\t;]|,(?! ))`;
  const after = String.raw`(?=\s*$|["\t;|]|,(?! )|\s+[([<*#^]|\s+[xX×]\s?\d)`;
  return list.replace(new RegExp(before + literal + after, 'gm'), (_, start: string) => {
    // In a CSV, a name with a comma must be quoted.
    const needsQuotes = start === ',' && name.includes(',');
    return start + (needsQuotes ? `"${name}"` : name);
  });
}
