import type { ParticipantId } from '../../engine/index.ts';

/** There is room for every table of the largest event to be checked twice. */
export const MOST_DECK_CHECKS = 10_000;

/** One request reads at most this many lists. */
export const LISTS_AT_ONCE = 100;

const MINUTE_MS = 60_000;
/** The players need this long to shuffle again. */
const SHUFFLING_MS = 3 * MINUTE_MS;

/** Returns the extra time for a check of this length. A minute that has begun counts in full. */
export const extraTimeFor = (checkMs: number): number =>
  Math.ceil(Math.max(0, checkMs) / MINUTE_MS) * MINUTE_MS + SHUFFLING_MS;

export interface DeckCheckView {
  id: number;
  table: number;
  seats: ParticipantId[];
  /** `startedAt` is null while the table is only picked. */
  startedAt: number | null;
  /** `givenMs` is the extra time that the check gave, and null until it has ended. */
  givenMs: number | null;
}

export interface DeckChecksView {
  /** `checked` counts the players who have had a check, among the `field` of all who have played. */
  checked: number;
  field: number;
  /** `inRound` holds the checks of the running Round, oldest first. */
  inRound: DeckCheckView[];
}
