// `GET /api/tournaments/:id/log`: who did what and when, for the app to put into words.
import type { ParticipantId, Result } from '../../engine/index.ts';
import type { Listing } from './answers.ts';
import type { AboutMatch, AboutParticipant, Facts } from './events.ts';
import type { Stage } from './view.ts';

/** The first few Matches of a pairing, or those of the player or table asked for. */
export interface LoggedTables {
  matches: { table?: number; seats: ParticipantId[] }[];
  byes: ParticipantId[];
  /** Of the whole pairing. */
  tableCount: number;
}

/** The first few of `count`. */
export interface LoggedParticipants {
  participants: ParticipantId[];
  count: number;
}

type Named = { username: string };
type OfRound = { round: number };
type WithResult = AboutMatch & { result: Result };

/** The events that the log does not pass on as they are stored. */
interface Reshaped {
  tournamentCreated: Record<never, never>;
  ownerChanged: { username: string | null };
  coOrganizerAdded: Named;
  coOrganizerRemoved: Named;
  handoverOffered: Named;
  judgeAdded: Named;
  judgeRemoved: Named;
  accountRenamed: Named;
  accountDeleted: Named;

  participantsAdded: LoggedParticipants;
  participantsRemoved: LoggedParticipants;
  claimsDeclined: { count: number };
  paidSet: LoggedParticipants & { paid: boolean };
  guestClaimed: AboutParticipant;
  deckRegistered: AboutParticipant;

  roundPaired: OfRound & LoggedTables & Pick<Facts['roundPaired'], 'how'>;
  roundStarted: OfRound & LoggedTables & { stage: Stage };
  roundEnded: OfRound;
  roundReopened: OfRound;
  roundTakenBack: OfRound;
  repairProposed: LoggedTables & Pick<Facts['repairProposed'], 'how'>;
  roundRepaired: OfRound & LoggedTables;
  announced: { text: string | null };

  resultReported: WithResult;
  resultConfirmed: WithResult;
  /** `result` is the disputer's version, if they named one. */
  resultDisputed: AboutMatch & { result?: Result };
  resultSet: WithResult;
  matchForfeited: WithResult;
}

type Unlogged = 'tournamentDeleted' | 'claimWithdrawn' | 'decksImported' | 'takenBackImported';

export type LoggedFacts = Omit<Facts, Unlogged | keyof Reshaped> & Reshaped;

export type LoggedEvent = {
  [Type in keyof LoggedFacts]: { type: Type } & LoggedFacts[Type];
}[keyof LoggedFacts];

export interface LogRow {
  version: number;
  at: number;
  /** Neither for the server itself, a visitor, or an Account that is deleted and did not play. */
  by: { username?: string; participant?: ParticipantId };
  events: LoggedEvent[];
}

/** Latest first. */
export interface Log extends Listing<LogRow> {
  /** Of those who were removed from the list, and so are not in the view. */
  formerNames: Record<ParticipantId, string>;
}
