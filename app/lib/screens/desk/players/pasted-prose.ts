// A list in a chat may have bare numbers and an "and" around its names, but a name can have them
// too. Only the rest of the list can tell the two apart.

const BARE_NUMBER = /^\s*#?(\d{1,5})[ \u00a0]+(?=[^\d\s])/;
/** Those who have cancelled leave gaps in the count. After a wider one, "50 Cent" is a name. */
const WIDEST_GAP = 10;

const LEADING_AND = /^(?:and|und|&) /i;
const AND = /(?:^| )(?:and|und|&) /i;
/** The pattern skips the dot of "Jr." or of an initial. */
const FULL_STOP = /(\p{L}{3})[.!]$/u;

/** If most items count up, this writes their numbers as list marks: "1. Ada". */
export function withNumbersMarked(items: string[]): string[] {
  const numbers = items.flatMap((item) => BARE_NUMBER.exec(item)?.[1] ?? []).map(Number);
  const countsUp = numbers[0] === 1 || numbers.some((number, i) => number + 1 === numbers[i + 1]);
  if (!countsUp || numbers.length * 2 <= items.filter((item) => item.trim()).length) return items;
  let last = numbers[0]!;
  return items.map((item) =>
    item.replace(BARE_NUMBER, (typed, number: string) => {
      if (Number(number) > last + WIDEST_GAP) return typed;
      last = Number(number);
      return `${last}. `;
    }),
  );
}

/** Reads the end of "Ada, Ben and Cy", unless other names have an "and" too, as teams do. */
export function withoutLastAnd(names: string[], shareLines: boolean): string[] {
  const [others, last = ''] = [names.slice(0, -1), names.at(-1)];
  const isJoined = shareLines ? !others.some((name) => AND.test(name)) : LEADING_AND.test(last);
  if (others.length === 0 || !isJoined || !AND.test(last)) return names;
  return [...others, ...last.replace(FULL_STOP, '$1').split(AND)];
}
