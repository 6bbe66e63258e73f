// What the routes for decks and the card catalogue take and answer.
import { z } from 'zod';
import {
  formatIds,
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
  format: z.enum(formatIds).nullable(),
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
export const trialSchema = someFields.pick({ format: true, bracket: true }).extend({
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
  /** Null where the card is not known. */
  facts: { type: CardType; manaCost: string; manaValue: number } | null;
  /** What the list says, where that is another name, as in another language. */
  typed?: string;
}

/** A list as it is shown: looked up, and checked by `format`. */
export interface DeckSheet extends DeckCheck {
  format: DeckRules['format'];
  /** The name that the list gives itself. */
  name: string | null;
  cards: SheetCard[];
  /** Whether the list marks no commander, and the likely one was taken. */
  commanderAssumed: boolean;
  skipped: SkippedLine[];
  guesses: Guess[];
  /** Names that the catalogue lacks, whose set and number were taken at their word. */
  foundByPrinting: string[];
  /** Each name that the catalogue lacks, with the nearest that it has. */
  unknown: { name: string; suggestions: string[] }[];
  exports: { arena: string; mtgo: string };
}

/** A row of `GET /api/decks`. */
export interface DeckSummary extends Omit<DeckFields, 'list'> {
  id: string;
  version: number;
  size: number;
  updatedAt: string;
}

/** `GET /api/decks/:deck` */
export interface DeckPage extends DeckSummary {
  owner: string;
  mine: boolean;
  /** The version whose `sheet` this is. */
  shown: number;
  /** As typed, with any comments; for the owner alone. */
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
  /** Letters of WUBRG; null where no card is known. */
  colors: string | null;
  size: number;
  shared: boolean;
  /** For Organizers and its Participant. Of very many warnings, `more` are left out. */
  check?: DeckCheck & { more: number };
}

/** `GET /api/tournaments/:id/decks` */
export interface RegisteredDecks {
  /** Those that the caller may see. */
  decks: RegisteredDeck[];
  /** The caller, if they play. */
  participant: ParticipantId | null;
}

export interface RegisteredList {
  name: string | null;
  shared: boolean;
  /** Whether it still changes with the deck that it came from. */
  follows: boolean;
  /** That deck, while it exists and the caller may see it. */
  deck: string | null;
  /** As typed; for its Participant, and for Organizers where it was pasted. */
  list: string | null;
  sheet: DeckSheet;
}

/** `GET /api/tournaments/:id/decks/:participant` */
export interface ParticipantDeck {
  participant: ParticipantId;
  /** Null where there is none, and just so where it is hidden. */
  registered: RegisteredList | null;
  /** The decks that the caller could register for this Participant. */
  choices: DeckSummary[];
}

/** `GET /api/admin/cards` */
export interface CatalogueStatus {
  cards: number;
  loadedAt: string | null;
  /** Of a sync under way. The fraction is null where the size is not known. */
  progress: { cards: number; fraction: number | null } | null;
  failure: Refusal | null;
  mayDownload: boolean;
}
