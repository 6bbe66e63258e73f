// People write counts, titles and comments in the same ways whatever the Game.
import { DECKLIST_LIMITS } from '../decklist.ts';

export const BULLET = /^[-*•–] /;
export const LEADING_COUNT = /^(-?\d+(?:[.,]\d+)?)(?:[xX×]? ?[,;] ?(?!\d)|[xX] | ?× ?| x | |$)/;
export const TRAILING_COUNT = /(?: [xX×] ?| ?[,;] ?)(\d+)$/;
export const COMMENT = /^(?:\/\/|#)/;
export const DECK_NAME =
  /^(?:(?:\/\/ ?)?(?:(?:deck ?)?name ?[:=]|deck ?:(?= ?\p{L}))|# ?name )(.*)/iu;
export const RULE = /^[-=_*~`,; ]*$/;

const NAME = /^[\p{L}\p{M} ,'’"!&/・、-]{3,}$/u;
const CAPITAL = /^"?[\p{Lu}\p{Lo}]/u;
const TITLE_WORD = /\b(?:deck|decklist|deckliste|list|liste)\b/i;

/** A card's name has capitals on its first and last word, and a note such as "buy sleeves" has not. */
export function looksLikeName(text: string): boolean {
  const words = text.split(' ');
  return (
    NAME.test(text) &&
    CAPITAL.test(words[0]!) &&
    CAPITAL.test(words.at(-1)!) &&
    !TITLE_WORD.test(text)
  );
}

/** Gives a line single spaces. A tab before a last number is a spreadsheet's column: the count. */
export const singleSpaced = (line: string): string =>
  line
    .trim()
    .replace(/\t(?=\d+$)/, ';')
    .replace(/\s+/g, ' ');

/** Returns the lines that begin with a count, which is enough to tell a list's Game by. */
export const countedLines = (lines: string[]): { name: string; quantity: number }[] =>
  lines.flatMap((line) => {
    if (line.length > DECKLIST_LIMITS.lineLength) return [];
    const text = singleSpaced(line).replace(BULLET, '');
    const count = LEADING_COUNT.exec(text);
    return count ? { name: text.slice(count[0].length), quantity: Number(count[1]) } : [];
  });
