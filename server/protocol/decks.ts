// What the routes for decks and the card catalogue take and answer.
import { z } from 'zod';
import {
  formatIds,
  gameIds,
  type CardGroup,
  type ExportForm,
  type GameId,
  type DeckChange,
  type DeckCheck,
  type DeckRules,
  type Guess,
  type ParticipantId,
  type SkippedLine,
  type Zone,
} from '../../engine/index.ts';
import type { TournamentSummary } from './answers.ts';
import { name } from './fields.ts';
import type { Refusal } from './refusals.ts';

export const DECK_LIMITS = { decks: 500, versions: 1_000, checkpoints: 200 } as const;

const deckSchema = z.strictObject({
  name,
  game: z.enum(gameIds).describe('Where absent, a new deck gets the Game that its list is for.'),
  format: z.enum(formatIds).nullable().describe('Kept for Magic only.'),
  bracket: z.int().min(1).max(5).nullable().describe('Kept for Commander only.'),
  public: z.boolean(),
  list: z.string().describe('The decklist, in any form that Tablecall reads.'),
});

const someFields = deckSchema.partial();

export const deckVersion = z.int().min(1).max(DECK_LIMITS.versions);

export const deckChangesSchema = someFields.extend({
  basedOn: deckVersion
    .optional()
    .describe('The version that `list` was edited from. A later one is then never replaced.'),
});
export const newDeckSchema = someFields.required({ name: true, list: true }).extend({
  requestId: name.optional().describe('A repeat with the same one makes no second deck.'),
});
export const trialSchema = someFields.pick({ game: true, format: true, bracket: true }).extend({
  list: deckSchema.shape.list,
  against: name.nullish().describe("A Tournament's format, to check it by."),
});

export type DeckFields = z.infer<typeof deckSchema>;
export type DeckChanges = z.infer<typeof deckChangesSchema>;
export type NewDeck = z.infer<typeof newDeckSchema>;
export type Trial = z.infer<typeof trialSchema>;

export type CardType =
  | 'creature'
  | 'planeswalker'
  | 'battle'
  | 'instant'
  | 'sorcery'
  | 'artifact'
  | 'enchantment'
  | 'land'
  | 'other';

export interface SheetCard {
  name: string;
  quantity: number;
  zone: Zone;
  /** `facts` is null if the card is not known. */
  facts: { type: CardType; manaCost: string; manaValue: number } | null;
  /** A Game with no catalogue has the list's own `group`, and Pokémon a `printing` as "PAL 185". */
  group?: CardGroup;
  printing?: string;
  /** `typed` is the name in the list if that differs from the card's, as in another language. */
  typed?: string;
}

/** A DeckSheet is a list as it is shown: looked up, and checked by `format`. */
export interface DeckSheet extends DeckCheck {
  game: GameId;
  /** Under the Game `other` there are no cards, and `text` is the list as it was typed. */
  text: string | null;
  format: DeckRules['format'];
  /** This is the name that the list gives itself. */
  name: string | null;
  cards: SheetCard[];
  /** `commanderAssumed` tells whether the list marks no commander, and the likely one was taken. */
  commanderAssumed: boolean;
  skipped: SkippedLine[];
  guesses: Guess[];
  /** The catalogue lacks these names, so their set and number were trusted. */
  foundByPrinting: string[];
  /** `unknown` lists each name that the catalogue lacks, with the nearest names that it has. */
  unknown: { name: string; suggestions: string[] }[];
  exports: Partial<Record<ExportForm, string>>;
}

/** This is a row of `GET /api/decks`. */
export interface DeckSummary extends Omit<DeckFields, 'list'> {
  id: string;
  version: number;
  size: number;
  updatedAt: string;
}

/** This is the answer to `GET /api/decks/:deck`. */
export interface DeckPage extends DeckSummary {
  owner: string;
  mine: boolean;
  /** `shown` is the version that `sheet` shows. */
  shown: number;
  /** Only the owner gets the list as typed, with any comments. */
  list: string | null;
  sheet: DeckSheet;
  tournaments: (TournamentSummary & { participant: ParticipantId })[];
}

export interface Checkpoint {
  id: string;
  name: string;
}

export interface DeckVersion {
  version: number;
  savedAt: string;
  size: number;
  changes: DeckChange[];
  checkpoints: Checkpoint[];
}

export interface RegisteredDeck {
  participant: ParticipantId;
  name: string | null;
  commanders: string[];
  /** The colors are letters of WUBRG, or null if no card is known. */
  colors: string | null;
  size: number;
  shared: boolean;
  /** `open` is set if the player has agreed to the Tournament's open lists. */
  open?: true;
  /**
   * Only Staff and the deck's Participant get the check. `more` counts the warnings that are
   * left out of a very long list.
   */
  check?: DeckCheck & { more: number };
}

/** This is the answer to `GET /api/tournaments/:id/decks`. */
export interface RegisteredDecks {
  /** `phase` is the first Phase that is played with these decks, from 0. */
  phase: number;
  /** Only the decks that the caller may see are listed. */
  decks: RegisteredDeck[];
  /** `participant` is the caller's id, if they play. */
  participant: ParticipantId | null;
}

export interface RegisteredList {
  name: string | null;
  shared: boolean;
  open: boolean;
  /** `follows` tells whether the list still changes with the deck that it came from. */
  follows: boolean;
  /**
   * `deck` is the id of the deck that the list came from, while it exists and the caller may see
   * it.
   */
  deck: string | null;
  /** The list as typed goes to its Participant, and to Staff if it was pasted. */
  list: string | null;
  sheet: DeckSheet;
}

/** This is the answer to `GET /api/tournaments/:id/decks/:participant`. */
export interface ParticipantDeck {
  participant: ParticipantId;
  /** `phase` is the first Phase that is played with this deck, from 0. */
  phase: number;
  /** `registered` is null both when there is no list and when it is hidden. */
  registered: RegisteredList | null;
  /** `choices` lists the decks that the caller could register for this Participant. */
  choices: DeckSummary[];
  /** `hasSay` tells whether the caller decides who else may see the list. */
  hasSay: boolean;
}

/** This is a row of `GET /api/tournaments/:id/lists`. */
export interface CardList extends Pick<DeckSheet, 'game' | 'text' | 'cards' | 'warnings'> {
  participant: ParticipantId;
  name: string | null;
}

/** This is the answer to `GET /api/admin/cards`. */
export interface CatalogueStatus {
  cards: number;
  loadedAt: string | null;
  /** `progress` is set while a sync is under way. The fraction is null if the size is not known. */
  progress: { cards: number; fraction: number | null } | null;
  failure: Refusal | null;
  mayDownload: boolean;
}
