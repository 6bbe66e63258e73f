export { hasTypes, nameOf as cardNameOf, type Card, type KnownEntry } from './card.ts';
export {
  countOf,
  DECKLIST_LIMITS,
  inZones,
  ZONES,
  type DeckEntry,
  type Decklist,
  type Guess,
  type GuessKind,
  type SkippedLine,
  type SkipReason,
  type Zone,
} from './decklist.ts';
export { diffDecks, type DeckChange } from './diff.ts';
export { DecklistError, type DecklistProblem } from './errors.ts';
export { arenaText, mtgoText } from './export.ts';
export { gameNamed, rulesNamed, wordsBeyondFormat } from './format-names.ts';
export { formatIds, formats, type DeckRules, type FormatId } from './formats.ts';
export { gameIds, type GameId } from './game-ids.ts';
export { checkDeck, type CheckOptions, type DeckToCheck } from './legality.ts';
export { foldCardName } from './names.ts';
export { parseDecklist } from './parse.ts';
export { printingText, scryfallSet } from './printings.ts';
export { merged as mergedEntries } from './tally.ts';
export type { CardRule, DeckCheck, DeckWarning } from './warnings.ts';
