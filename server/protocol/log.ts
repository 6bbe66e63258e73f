// `GET /api/tournaments/:id/log`: who did what and when, for the app to put into words.
import type { ParticipantId, Result } from '../../engine/index.ts';
import type { Listing } from './answers.ts';
import type { Settings } from './settings.ts';
import type { Clock, Stage } from './view.ts';

/** The first few Matches of a pairing, or those of the player or table asked for. */
export interface LoggedTables {
  matches: { table?: number; seats: ParticipantId[] }[];
  byes: ParticipantId[];
  /** Of the whole pairing. */
  tableCount: number;
}

type Nothing = Record<never, never>;
type Who = { participant: ParticipantId };
type Named = { username: string };
type OfRound = { round: number };
type AtTable = OfRound & { table: number; seats: ParticipantId[] };
type WithResult = AtTable & { result: Result };

export interface LoggedFacts {
  tournamentCreated: Nothing;
  settingsChanged: { changes: Partial<Settings> };
  linkReplaced: { link: 'share' | 'venue' };
  tournamentFinished: { early: boolean };
  tournamentCancelled: Nothing;
  tournamentReopened: Nothing;
  coOrganizerAdded: Named;
  coOrganizerRemoved: Named;
  handoverOffered: Named;
  handoverEnded: { how: 'accepted' | 'declined' | 'withdrawn' };
  ownerChanged: { username: string | null };
  judgeAdded: Named;
  judgeRemoved: Named;
  accountRenamed: Named;
  accountDeleted: Named;

  /** The first few of `count`. */
  participantsAdded: { participants: ParticipantId[]; count: number };
  participantEdited: Who & {
    changes: { name?: string; group?: string | null; members?: string[] };
  };
  participantRemoved: Who;
  participantDropped: Who & { noShow?: boolean };
  participantReinstated: Who;
  paidSet: Who & { paid: boolean };
  sitOutSet: Who & { round: number | null };
  outcomeAssigned: Who & OfRound & { outcome: 'bye' | 'loss' | null };
  tableFixed: Who & { table: number | null };
  guestClaimed: Who;
  claimAnswered: Who & { approved: boolean };
  guestLinkReplaced: Who;
  deckRegistered: Who;
  deckShared: Who & { shared: boolean };
  deckUnregistered: Who;

  roundPaired: OfRound & LoggedTables & { how: 'paired' | 'edited' | 'repaired' };
  previewSwapped: { participants: ParticipantId[] };
  previewDiscarded: Nothing;
  roundStarted: OfRound & LoggedTables & { stage: Stage };
  roundEnded: OfRound;
  roundReopened: OfRound;
  roundTakenBack: OfRound;
  repairProposed: LoggedTables & { how: 'paired' | 'edited' };
  repairDiscarded: Nothing;
  roundRepaired: OfRound & LoggedTables;
  clockSet: { clock: Clock };
  announced: { text: string | null };

  resultReported: WithResult;
  resultConfirmed: WithResult;
  /** `result` is the disputer's version, if they named one. */
  resultDisputed: AtTable & { result?: Result };
  resultSet: WithResult;
  matchForfeited: WithResult;
  resultCleared: AtTable;
  tableExtended: AtTable & { totalMs: number };
  judgeCalled: AtTable;
  judgeCallClosed: AtTable;
}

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
