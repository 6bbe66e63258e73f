// A Tournament's format is free text: "Modern RCQ", "cEDH", "Commander, bracket 3".
import { formatIds, formats, type DeckRules, type FormatId } from './formats.ts';
import { gameNames, type GameId } from '../ids.ts';
import { foldCardName, wordKey } from '../../names.ts';

interface Sense {
  /** The format is null for another game, or for a variant whose rules are not known here. */
  format?: FormatId | null;
  /**
   * `isGeneral` tells whether the phrase names the format as a whole, as "EDH" does and "cEDH" does
   * not.
   */
  isGeneral?: boolean;
  game?: GameId;
}

const senses = (phrases: string, sense: Sense): [string, Sense][] =>
  phrases.split(',').map((phrase) => [wordKey(phrase), sense]);

const PHRASES = new Map([
  ...formatIds.flatMap((format) => senses(formats[format].name, { format, isGeneral: true })),
  ...senses('EDH', { format: 'commander', isGeneral: true }),
  ...senses('cEDH', { format: 'commander' }),
  ...senses('Duel EDH, French Commander, French EDH', { format: 'duel', isGeneral: true }),
  ...senses('Historic Brawl', { format: 'brawl', isGeneral: true }),
  ...senses('Draft, Booster Draft, Sealed, Sealed Deck, Prerelease', { format: 'limited' }),
  // These are sets and cubes, which say nothing about the format that is played with them.
  ...senses(
    `Modern Horizons, Modern Masters, Commander Legends, Commander Masters, Vintage Masters,
    Urzas Legacy, Vintage Cube, Legacy Cube, Modern Cube, Pauper Cube`,
    {},
  ),
  ...senses('No Ban List, No Banned List, Tiny Leaders', { format: null }),
  ...senses('PTCG', { format: null, game: 'pokemon' }),
  ...senses('YGO', { format: null, game: 'yugioh' }),
  ...senses(
    'One Piece, Flesh and Blood, Star Wars, Digimon, Netrunner, Riftbound, KeyForge, Hearthstone',
    { format: null, game: 'other' },
  ),
  // These come last, so that a Game with a module of its own is never taken for `other`.
  ...Object.entries(gameNames).flatMap(([game, name]) =>
    game === 'magic' ? [] : senses(name, { format: null, game: game as GameId }),
  ),
]);

const LONGEST_PHRASE = 3;
// German joins these to a format's name, as in "Commanderabend".
const OCCASION = /\B(?:abend|turnier|liga|runde|nacht|night|cup|league)$/;
const BRACKET = /(?:brackets?\W{0,3}|\bb)(?:[1-5] ?(?:[-–/&]|or|to|oder|bis) ?b?)*([1-5])(?![\d+])/;

/**
 * Returns the words of the text, with those of a known phrase together. The longest phrase wins.
 */
function partsOf(text: string): (Sense & { words: string[] })[] {
  const words = foldCardName(text).match(/(?:(?!bracket)\p{L}\p{M}*)+|bracket|\p{N}+/gu) ?? [];
  const parts = [];
  for (let at = 0; at < words.length; at += parts.at(-1)!.words.length) {
    const phrases = Array.from({ length: LONGEST_PHRASE }, (_, shorter) => {
      const some = words.slice(at, at + LONGEST_PHRASE - shorter);
      const key = some.map((word) => word.replace(OCCASION, '')).join('');
      return { words: some, sense: PHRASES.get(key) };
    });
    const phrase = phrases.find(({ sense }) => sense) ?? phrases.at(-1)!;
    parts.push({ ...phrase.sense, words: phrase.words });
  }
  return parts;
}

/** Returns the format that the text names, unless it names two, as "Pauper Commander" does. */
function formatNamed(text: string): FormatId | null {
  const named = new Set(partsOf(text).map(({ format }) => format));
  named.delete(undefined);
  if (named.size === 1) return [...named][0]!;
  // "Duel" names the format only when it stands alone. Among other words it means any game for two.
  return foldCardName(text) === 'duel' ? 'duel' : null;
}

/** Returns the Game that the text names, if that is not Magic. */
export const gameNamed = (text: string): GameId | undefined =>
  partsOf(text).find(({ game }) => game)?.game;

export function rulesNamed(text: string): DeckRules {
  const format = formatNamed(text);
  const bracket = format === 'commander' && BRACKET.exec(text.toLowerCase())?.[1];
  return { format, bracket: bracket ? Number(bracket) : null };
}

/**
 * Returns the words of a search that ask for more than a format's rules, such as "cEDH" or "RCQ".
 */
export const wordsBeyondFormat = (text: string): string[] =>
  partsOf(text).flatMap(({ isGeneral, words }) => (isGeneral ? [] : words));
