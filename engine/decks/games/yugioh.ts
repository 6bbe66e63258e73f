// A Yu-Gi-Oh! list is text with names, or a `.ydk` file or `ydke://` link with passcodes alone. A
// passcode is the number in a card's corner, and stands for its name.
import { countOf, DECKLIST_LIMITS, inZones, type DeckEntry, type Decklist } from '../decklist.ts';
import { DecklistError } from '../errors.ts';
import { foldCardName, isPasscode } from '../names.ts';
import { Collector } from '../reading/collector.ts';
import { headingIn, headings, readPlain, type Dialect } from '../reading/plain.ts';
import { tally } from '../tally.ts';
import { byCounting } from './counting.ts';
import type { Certainty, Game } from './game.ts';
import { linkIn, linkOf, YDKE, type Link } from './ydke.ts';

const ZONES = ['main', 'extra', 'sideboard'] as const;
const TITLES = ['Main Deck:', 'Extra Deck:', 'Side Deck:'];
const YDK_TITLES = ['#main', '#extra', '!side'];
const [LEAST, MOST] = [40, 60];
const SMALL_ZONE = 15;
const COPIES = 3;

const HEADINGS = headings(
  ['extra, extra deck, fusion deck', { pile: 'extra' }],
  ['side, side deck, sideboard', { pile: 'sideboard' }],
  ['monster, monsters, monsterkarten, monstres, monstruos, mostri', { group: 'monster' }],
  ['spell, spells, zauber, zauberkarten, magies, mágicas, magie', { group: 'spell' }],
  ['trap, traps, fallen, fallenkarten, pièges, trampas, trappole', { group: 'trap' }],
);

// Some programs write the card's name after its passcode, as a comment.
const PASSCODE_LINE = /^"?(\d{1,10})"?(?: ?(?:#|--|\/\/).*)?$/;
/** A shorter number in a list of names is more likely a year or a total. */
const SURELY_PASSCODE = 6;

const withoutZeros = (name: string): string => (/^\d+$/.test(name) ? String(Number(name)) : name);

/** Three blocks with no headings are the three zones, if their sizes fit. */
const guessPiles: Dialect['guessPiles'] = ([main = [], ...others], collector) => {
  const fits =
    countOf(main) >= LEAST &&
    others.length <= 2 &&
    others.every((block) => countOf(block) <= SMALL_ZONE && !block[0]!.group);
  if (!fits) return;
  others.forEach((block, index) => {
    for (const entry of block) entry.zone = ZONES[index + 1]!;
    collector.guess(index === 0 ? 'extra' : 'sideboard', block[0]!);
  });
};

function dialectOf(lines: string[]): Dialect {
  const filled = lines.map((line) => line.trim()).filter((line) => /^[^#!]/.test(line));
  const isYdk = filled.filter((line) => PASSCODE_LINE.test(line)).length * 2 > filled.length;
  return {
    headings: HEADINGS,
    named: (text) => ({ name: withoutZeros(text) }),
    single(text) {
      const digits = PASSCODE_LINE.exec(text)?.[1];
      const isCard = digits && (isYdk || digits.length >= SURELY_PASSCODE);
      return isCard ? { name: withoutZeros(digits) } : undefined;
    },
    // Many lists put the Extra Deck between the monsters and the spells.
    pileOfGroup: (pile, hasCards) => (pile === 'extra' && hasCards ? 'main' : undefined),
    guessPiles,
  };
}

function readLink(lines: string[], { passcodes, from, to }: Link, collector: Collector): Decklist {
  for (const [index, text] of lines.entries()) {
    if ((index >= from && index <= to) || !text.trim()) continue;
    // Nothing says which of two links is the deck.
    if (text.toLowerCase().includes(YDKE)) throw new DecklistError('broken-link', index + 1);
    collector.skip(index + 1, text, 'not-in-deck');
  }
  ZONES.forEach((pile, index) => {
    for (const name of passcodes[index]!.map(String))
      collector.add(from + 1, name, { name, quantity: '1', pile });
  });
  return collector.list;
}

const cardKey = ({ name }: DeckEntry): string => foldCardName(name);

const merged = (entries: DeckEntry[]): DeckEntry[] =>
  tally(entries, (entry) => `${entry.zone} ${cardKey(entry)}`);

function read(lines: string[]): Decklist {
  const collector = new Collector({ takesPasscodes: true });
  const link = linkIn(lines);
  const list = link
    ? readLink(lines, link, collector)
    : readPlain(lines, dialectOf(lines), collector);
  // Files and links have each copy by itself.
  const entries = merged(list.entries);
  if (entries.some(({ quantity }) => quantity > DECKLIST_LIMITS.quantity))
    throw new DecklistError('too-long');
  return { ...list, entries };
}

const sections = (titles: string[], linesOf: (zone: (typeof ZONES)[number]) => unknown[]): string =>
  ZONES.flatMap((zone, index) => [titles[index], ...linesOf(zone)]).join('\n') + '\n';

const asText = (entries: DeckEntry[]): string =>
  sections(TITLES, (zone) =>
    merged(inZones(entries, zone)).map(({ quantity, name }) => `${quantity}x ${name}`),
  );

function exports(entries: DeckEntry[]): ReturnType<Game['exports']> {
  const text = asText(entries);
  const fitsFile = countOf(entries) <= DECKLIST_LIMITS.lines - YDK_TITLES.length;
  if (!fitsFile || !entries.every(({ name }) => isPasscode(name))) return { text };
  const passcodesIn = (zone: DeckEntry['zone']): number[] =>
    inZones(entries, zone).flatMap(({ name, quantity }) => Array(quantity).fill(Number(name)));
  return { ydk: sections(YDK_TITLES, passcodesIn), ydke: linkOf(ZONES.map(passcodesIn)), text };
}

function recognizes(lines: string[]): Certainty | undefined {
  const texts = lines.map((line) => line.trim());
  const hasPasscodes =
    texts.includes(YDK_TITLES[0]!) && texts.some((text) => /^\d{6,}$/.test(text));
  if (hasPasscodes || texts.some((text) => text.toLowerCase().includes(YDKE))) return 'sure';
  const found = texts.flatMap((text) => headingIn(HEADINGS, text) ?? []);
  const hasExtra = found.some(({ pile }) => pile === 'extra');
  if (hasExtra && texts.some((text) => /^\W*side ?deck/i.test(text))) return 'sure';
  return hasExtra || found.some(({ group }) => group === 'trap') ? 'likely' : undefined;
}

export const yugioh: Game = {
  recognizes,
  read,
  cardKey,
  check: byCounting({
    size: [LEAST, MOST],
    extra: SMALL_ZONE,
    sideboard: SMALL_ZONE,
    copiesKey: cardKey,
    copies: () => COPIES,
    leftOut: ['names', 'card-pool', 'extra-kinds', 'other-names'],
  }),
  exports,
  asText,
};
