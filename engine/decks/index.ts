export { hasTypes, nameOf as cardNameOf, type Card, type KnownEntry } from './card.ts';
export {
  countOf,
  DECKLIST_LIMITS,
  inZones,
  ZONES,
  type CardGroup,
  type DeckEntry,
  type Decklist,
  type Guess,
  type GuessKind,
  type SkippedLine,
  type SkipReason,
  type Zone,
} from './decklist.ts';
export { diffDecks, type DeckChange } from './diff.ts';
export { DecklistError, type DecklistProblem, type WrongGame } from './errors.ts';
export { arenaText, mtgoText } from './games/magic/export.ts';
export { gameNamed, rulesNamed, wordsBeyondFormat } from './games/magic/format-names.ts';
export { formatIds, formats, type DeckRules, type FormatId } from './games/magic/formats.ts';
export type { CheckOptions, DeckToCheck, ExportForm, Game } from './games/game.ts';
export { gameIds, gameNames, gameOf, type GameId } from './games/ids.ts';
export { games, mergedFor as mergedEntries } from './games/index.ts';
export { checkDeck } from './games/magic/legality.ts';
export { foldCardName, isPasscode } from './names.ts';
export { gameOfList, parseDecklist, type ParseOptions } from './parse.ts';
export { printingText, scryfallSet } from './games/magic/printings.ts';
export type { CardRule, DeckCheck, DeckWarning, LeftOut } from './warnings.ts';
