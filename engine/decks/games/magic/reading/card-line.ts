import type { Found, Pile } from '../../../reading/collector.ts';
import { BULLET, LEADING_COUNT, TRAILING_COUNT } from '../../../reading/patterns.ts';
import { headingOf, pileOf } from './headings.ts';

export interface CardLine extends Omit<Found, 'pile'> {
  /** A card with no pile belongs to the pile of the last heading. */
  pile?: Pile;
  /**
   * `mayBeHeading` tells whether the line's prefix may also be meant for the lines below. Programs
   * write "SB:" on every line.
   */
  mayBeHeading?: boolean;
}

const PREFIX = /^(\p{L}[^:\d]{1,20}?)(?: \(\d+\))?(?: ?: ?|(?: [-–])? (?=\d+[xX]? ))/u;
const ZONE_SUFFIX = / \((\p{L}{7,})\)$/u;
const LEADING_PRINTING = /^\[(\w*)(?:[:#]([^\]]*))?\] ?/;
const TAGS = / #.*/;
const MARKS = / (?:\*\w+\*|\^[^^]*\^|<[^<>]*>|\[[^[\]]*\]|\((?:F|foil)\))/gi;
const PRINTING = / \((\w{2,6})(?::(\S+))?\)(?: (\S+))?$/;
const FORGE_PRINTING = /\+?\|(\w*).*/;

/** Archidekt lists a card's categories, and the first one decides where it is. */
function pileOfCategories(categories: string): Pile | undefined {
  const [first = ''] = categories.split(',', 1);
  const pile = pileOf(first.replace(/\{\w*\}/g, ''));
  if (pile === 'sideboard' || pile === 'commander' || pile === 'companion') return pile;
  // In Archidekt, "Tokens" is a category of real cards.
  return /\{noDeck\}|^maybeboard/i.test(first) ? 'outside' : undefined;
}

function readMark(mark: string, card: CardLine): void {
  if (/^\*CMDR\*$/i.test(mark)) card.pile = 'commander';
  else if (/^\*CMPN\*$/i.test(mark)) card.pile = 'companion';
  else if (/^\[[A-Z\d]{2,5}\]$/.test(mark)) card.set = mark.slice(1, -1);
  else if (mark.startsWith('[')) card.pile = pileOfCategories(mark.slice(1, -1)) ?? card.pile;
}

/** Takes a line apart from the outside in. Its white space must be single spaces. */
export function readCardLine(line: string): CardLine {
  const card: CardLine = { name: '', quantity: '' };
  let rest = line;
  const take = (pattern: RegExp): RegExpExecArray | null => {
    const match = pattern.exec(rest);
    if (match) rest = rest.slice(0, match.index) + rest.slice(match.index + match[0].length);
    return match;
  };

  take(BULLET);
  const [, prefix] = PREFIX.exec(rest) ?? [];
  if (prefix && headingOf(prefix)) {
    take(PREFIX);
    card.pile = pileOf(prefix);
    card.mayBeHeading = prefix.toUpperCase() !== 'SB';
  }
  card.quantity = (take(LEADING_COUNT) ?? take(TRAILING_COUNT))?.[1] ?? '';
  if (/^".*"$/.test(rest) && rest.includes(',')) rest = rest.slice(1, -1);

  const leading = take(LEADING_PRINTING);
  if (leading) [, card.set, card.number] = leading;
  const tags = take(TAGS)?.[0] ?? '';
  if (/# !Commander\b/i.test(tags)) card.pile = 'commander';
  rest = rest.replace(MARKS, (mark) => {
    readMark(mark.trim(), card);
    return '';
  });

  const [, suffix] = ZONE_SUFFIX.exec(rest) ?? [];
  const suffixed = suffix && pileOf(suffix);
  if (suffixed && take(ZONE_SUFFIX)) card.pile = suffixed;

  const printing = take(PRINTING) ?? take(FORGE_PRINTING);
  if (printing) [card.set, card.number] = [printing[1], printing[2] ?? printing[3]];
  card.name = rest;
  return card;
}
