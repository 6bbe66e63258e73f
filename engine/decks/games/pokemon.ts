// Pokémon TCG Live, Limitless and the older TCG Online all write "4 Iono PAL 185" under three headings.
import type { KnownEntry } from '../card.ts';
import { countOf, type CardGroup, type DeckEntry } from '../decklist.ts';
import { foldCardName } from '../names.ts';
import { countedLines } from '../reading/patterns.ts';
import { headingIn, headings, readPlain, type Dialect } from '../reading/plain.ts';
import { tally } from '../tally.ts';
import type { DeckWarning } from '../warnings.ts';
import { byCounting } from './counting.ts';
import type { Certainty, Game } from './game.ts';

const SIZE = 60;
const COPIES = 4;
const TITLES: Partial<Record<CardGroup, string>> = {
  pokemon: 'Pokémon',
  trainer: 'Trainer',
  energy: 'Energy',
};

// The numbers in the headings are passed over: Live counts lines there, and Limitless cards.
const HEADINGS = headings(
  ['pokémon, pokémons', { group: 'pokemon' }],
  [
    `trainer, trainers, trainerkarten, dresseur, dresseurs, entrenador, allenatore, treinador,
    supporter, supporters, item, items, stadium, stadiums, tool, tools`,
    { group: 'trainer' },
  ],
  ['energy, energies, energie, energien, energiekarten, energia, energias', { group: 'energy' }],
  ['sideboard, side, side deck', { pile: 'outside' }],
);

// "PH" marks a foil, and "EX" or "GX" before a number is a part of the name.
const SET = String.raw`(?!(?:EX|GX|VMAX|VSTAR|BREAK)\b)[A-Z][A-Z\d]{1,7}(?:-[A-Z]{2,3})?|[A-Za-z]{3}`;
const NUMBER = String.raw`[A-Z]{0,4}\d{1,3}[a-z]?`;
const PRINTING = new RegExp(
  String.raw` [([]?(${SET})[)\]]?[ -]#?(${NUMBER})(?:/\d+)?[)\]]?(?: PH)?$`,
);
// Basic Energy may have "Energy" in the place of a set, or a number alone.
const ENERGY_PRINTING = /^(.* Energy) (Energy) (\d{1,3})(?: PH)?$|^(.* Energy) \d{1,3}$/;

function named(text: string): ReturnType<Dialect['named']> {
  const energy = ENERGY_PRINTING.exec(text);
  if (energy) return { name: energy[1] ?? energy[4]!, set: energy[2], number: energy[3] };
  const [printing = '', set, number] = PRINTING.exec(text) ?? [];
  return { name: text.slice(0, text.length - printing.length), set, number };
}

const TYPES =
  `g r w l p f d m y grass fire water lightning psychic fighting darkness dark metal fairy
  pflanzen feuer wasser elektro psycho kampf finsternis metall feen plante feu eau electrique psy
  combat obscurite fee`.split(/\s+/);
const ENERGY_WORDS = /\b(?:basic|basis|de base|energy|energie)\b/g;
/** These sets hold nothing but basic Energy, so it is known in any language. */
const ENERGY_SETS = ['sve', 'mee', 'energy'];

/** Special Energy may have a type in its name too, but always another word beside it. */
const isBasicEnergy = ({ name, set = '' }: DeckEntry): boolean =>
  ENERGY_SETS.includes(set) || TYPES.includes(foldCardName(name).replace(ENERGY_WORDS, '').trim());

const isPrismStar = ({ name }: DeckEntry): boolean => /(?:[◇♢]|\{\*\}|prism star)$/i.test(name);

function radiantWarnings(entries: KnownEntry[]): DeckWarning[] {
  const radiant = entries.filter(({ name }) => /^(?:radiant|strahlende[rs]?) /i.test(name));
  const cards = [...new Set(radiant.map(({ name }) => name))];
  return countOf(radiant) > 1 ? [{ rule: 'radiant', cards }] : [];
}

/** Two Pokémon of one name may be different cards, so the printing belongs to the key. */
const cardKey = ({ name, set, number }: DeckEntry): string =>
  [foldCardName(name), set, number].join(' ');

const lineOf = ({ quantity, name, set, number }: DeckEntry): string =>
  [quantity, name, number && (set === 'energy' ? 'Energy' : set?.toUpperCase()), number]
    .filter(Boolean)
    .join(' ');

function liveText(entries: DeckEntry[]): string {
  const cards = tally(entries, cardKey);
  const sections = [undefined, ...Object.keys(TITLES)].flatMap((group) => {
    const lines = cards.filter((card) => card.group === group).map(lineOf);
    const title = group ? [`${TITLES[group as CardGroup]}: ${lines.length}`] : [];
    return lines.length > 0 ? [...title, ...lines, ''].join('\n') : [];
  });
  return [...sections, `Total Cards: ${countOf(cards)}\n`].join('\n');
}

function recognizes(lines: string[]): Certainty | undefined {
  const groups = new Set(lines.map((line) => headingIn(HEADINGS, line.trim())?.group));
  if (groups.has('pokemon') && (groups.has('trainer') || groups.has('energy'))) return 'sure';
  const cards = countedLines(lines).map(({ name }) => named(name));
  const hasEnergy = cards.some(
    (card) => /energ/i.test(card.name) && isBasicEnergy({ ...card, quantity: 1, zone: 'main' }),
  );
  return hasEnergy ? 'likely' : undefined;
}

export const pokemon: Game = {
  recognizes,
  read: (lines) => readPlain(lines, { headings: HEADINGS, named }),
  cardKey,
  check: byCounting({
    size: [SIZE, SIZE],
    // "Boss's Orders (Ghetsis)" has the same name as any other Boss's Orders.
    copiesKey: ({ name }) =>
      foldCardName(name.replace(/ \([^()]*\)$/, '').replace(/[◇♢]/, ' prism star')),
    copies: (entry) => (isBasicEnergy(entry) ? Infinity : isPrismStar(entry) ? 1 : COPIES),
    more: radiantWarnings,
    leftOut: ['names', 'card-pool', 'ace-spec', 'basic-pokemon'],
  }),
  exports: (entries) => ({ ptcgl: liveText(entries) }),
  asText: liveText,
};
