const LONGEST = 5;

/** Returns as few letters of a name as tell it from its neighbour on the next or previous page. */
function guideWord(name: string, neighbour = ''): string {
  const letters = [...name].slice(0, LONGEST);
  const others = [...neighbour.toLowerCase()];
  const differsAt = letters.findIndex((letter, at) => letter.toLowerCase() !== others[at]);
  return letters
    .slice(0, differsAt < 0 ? LONGEST : differsAt + 1)
    .join('')
    .trimEnd();
}

/**
 * Returns ranges such as "A–Ke" and "Ki–Z" from the first and last name of each page, as a
 * dictionary heads its pages.
 */
export const nameRanges = (sorted: string[], pageSize: number): string[] =>
  Array.from({ length: Math.ceil(sorted.length / pageSize) }, (_, page) => {
    const first = page * pageSize;
    const last = Math.min(sorted.length, first + pageSize) - 1;
    return `${guideWord(sorted[first]!, sorted[first - 1])}–${guideWord(sorted[last]!, sorted[last + 1])}`;
  });
