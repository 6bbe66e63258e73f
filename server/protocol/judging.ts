// What Judges keep about a Tournament, as it goes over the wire.
import type { ParticipantId } from '../../engine/index.ts';

/** The mildest comes first. `view/infractions.ts` says which of them a Game has. */
export const PENALTY_KINDS = [
  'caution',
  'warning',
  'double-prize',
  'quadruple-prize',
  'game-loss',
  'match-loss',
  'disqualification',
] as const;

export type PenaltyKind = (typeof PENALTY_KINDS)[number];

/** Staff see every Penalty, and a Participant their own. */
export interface Penalty {
  id: number;
  participant: ParticipantId;
  infraction: string;
  penalty: PenaltyKind;
  note?: string;
  at: number;
  /** `by` is the username that the Judge had at the time. */
  by: string;
  /** `round` is the latest Round that had started, and 0 before the first. */
  round: number;
  table?: number;
  /** A Game Loss or a Match Loss takes its player's first Match from this Round on. */
  fromRound?: number;
  /**
   * Game Losses with one number were given at once, and so take one game between them. Those that
   * waited for their Match count as 0.
   */
  game?: number;
}

/** Only Staff see a Note. */
export interface Note {
  id: number;
  participant: ParticipantId;
  text: string;
  at: number;
  by: string;
}

/** A Judge saw the table still `playing`, is `watching` it, or found it `empty` with no Result. */
export const TABLE_STATES = ['playing', 'watching', 'empty'] as const;

export type TableState = (typeof TABLE_STATES)[number];

export interface TableMark {
  state: TableState;
  /** `by` is the Judge's username. */
  by: string;
  at: number;
}

/** `GET /api/tournaments/:id/players/:participant` gives Staff what no view holds about a player. */
export interface PlayerFacts {
  /** The username is null for a Guest. */
  username: string | null;
  playerId: string | null;
  /** These other Participants have the same player id, which is most often a typing error. */
  sameId: ParticipantId[];
  hasDeck: boolean;
  notes: Note[];
}
