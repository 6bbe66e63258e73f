// Dreamborn and the other Lorcana builders write "4 Elsa - Snow Queen", with no headings.
import type { DeckEntry } from '../decklist.ts';
import { foldCardName } from '../names.ts';
import { countedLines } from '../reading/patterns.ts';
import { headings, readPlain } from '../reading/plain.ts';
import { tally } from '../tally.ts';
import { byCounting } from './counting.ts';
import type { Certainty, Game } from './game.ts';

const COPIES = 4;
/** These cards say on themselves how many a deck may have. */
const OWN_COPIES = new Map([
  ['dalmatian puppy tail wagger', 99],
  ['microbots', Infinity],
  ['the glass slipper', 2],
]);

const HEADINGS = headings(
  [
    `character, characters, action, actions, song, songs, item, items, location, locations,
    charaktere, aktionen, lieder, gegenstände, orte`,
    {},
  ],
  ['sideboard, side, side deck', { pile: 'outside' }],
);

// Every printing of a name is the same card, so "(1-42)" or "(TFC) 42" is dropped.
const PRINTING = / [([](?:\d{1,3}[-/ ]\w{1,4}|[A-Z\d]{1,4}(?:[- ]\d{1,3})?)[)\]](?: \d{1,3})?$/;
const VERSION = /\p{L} [-–] \p{Lu}\p{Ll}/u;
const FEWEST_CHARACTERS = 5;

/** A dash or a comma before the version makes no difference to it. */
const cardKey = ({ name }: DeckEntry): string => foldCardName(name);

const asText = (entries: DeckEntry[]): string =>
  tally(entries, cardKey)
    .map(({ quantity, name }) => `${quantity} ${name}\n`)
    .join('');

/** Some Yu-Gi-Oh! names have a dash too, but no deck there has four of a card. */
function recognizes(lines: string[]): Certainty | undefined {
  const cards = countedLines(lines);
  const characters = cards.filter(({ name }) => VERSION.test(name));
  const areMany = characters.length >= Math.max(FEWEST_CHARACTERS, cards.length / 3);
  return areMany && characters.some(({ quantity }) => quantity === COPIES) ? 'likely' : undefined;
}

export const lorcana: Game = {
  recognizes,
  read: (lines) =>
    readPlain(lines, {
      headings: HEADINGS,
      named: (text) => ({ name: text.replace(PRINTING, '') }),
    }),
  cardKey,
  check: byCounting({
    size: [60, Infinity],
    copiesKey: cardKey,
    copies: (entry) => OWN_COPIES.get(cardKey(entry)) ?? COPIES,
    leftOut: ['names', 'card-pool', 'inks'],
  }),
  exports: (entries) => ({ text: asText(entries) }),
  asText,
};
