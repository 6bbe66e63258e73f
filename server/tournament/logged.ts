// `GET /api/tournaments/:id/log` answers with who did what and when, for the app to put into words.
import type { ParticipantId, Result } from '../../engine/index.ts';
import type { Listing } from '../protocol/answers.ts';
import type { Penalty, TableState } from '../protocol/judging.ts';
import type { Facts } from './events.ts';
import type { AboutMatch, AboutParticipant } from './stored.ts';
import type { Stage } from '../protocol/view.ts';

/** The log shows the first few Matches of a pairing, or those of the player or table asked for. */
export interface LoggedTables {
  matches: { table?: number; seats: ParticipantId[] }[];
  byes: ParticipantId[];
  /** `tableCount` counts the tables of the whole pairing. */
  tableCount: number;
}

/** The log shows the first few of `count` Participants. */
export interface LoggedParticipants {
  participants: ParticipantId[];
  count: number;
}

/** Those who wait have no id, so the log names the first few of `count`. */
export interface LoggedNames {
  names: string[];
  count: number;
}

type Named = { username: string };
type OfRound = { round: number };
type WithResult = AboutMatch & { result: Result };

/** The log does not pass these events on as they are stored. */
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
  divisionSet: LoggedParticipants & { division: string | null };
  birthYearSet: AboutParticipant;
  waitingListJoined: LoggedNames;
  waitingListLeft: LoggedNames;
  waitersAdmitted: LoggedParticipants & { byDesk: boolean };
  checkedInSet: LoggedParticipants & { checkedIn: boolean };
  paidSet: LoggedParticipants & { paid: boolean };
  guestClaimed: AboutParticipant;
  deckRegistered: AboutParticipant;
  participantsDropped: LoggedParticipants;
  participantsReinstated: LoggedParticipants;
  sitOutsSet: LoggedParticipants & { round: number; out: boolean };
  meetingSeated: LoggedParticipants;
  penaltyIssued: Penalty;
  penaltyAmended: Penalty;
  tableMarked: AboutMatch & { state: TableState | null };

  roundPaired: OfRound & LoggedTables & Pick<Facts['roundPaired'], 'how'>;
  roundStarted: OfRound & LoggedTables & { stage: Stage };
  poolsPosted: { phase: number };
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

type Unlogged =
  | 'penaltiesImported'
  | 'notesImported'
  | 'tournamentDeleted'
  | 'claimWithdrawn'
  | 'regularsLinked'
  | 'decksImported'
  | 'deckChecksImported'
  | 'takenBackImported';

export type LoggedFacts = Omit<Facts, Unlogged | keyof Reshaped> & Reshaped;

export type LoggedEvent = {
  [Type in keyof LoggedFacts]: { type: Type } & LoggedFacts[Type];
}[keyof LoggedFacts];

export interface LogRow {
  version: number;
  at: number;
  /**
   * Neither field is set for the server itself, a visitor, or an Account that is deleted and did
   * not play.
   */
  by: { username?: string; participant?: ParticipantId };
  events: LoggedEvent[];
}

/** The latest row comes first. */
export interface Log extends Listing<LogRow> {
  /** These Participants were removed from the list, so their names are not in the view. */
  formerNames: Record<ParticipantId, string>;
}
