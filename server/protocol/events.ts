// Decided facts, stored for good: replaying them decides nothing and never pairs again.
import type { ParticipantId } from '../../engine/index.ts';
import type { Settings } from './settings.ts';
import type { Clock, ParticipantView, Report, RoundView, Stage, TournamentView } from './view.ts';

export interface AccountRef {
  id: string;
  username: string;
}

export interface Founding {
  id: string;
  seed: string;
  owner: AccountRef;
  settings: Settings;
}

export interface Tables {
  matches: { seats: ParticipantId[] }[];
  byes: ParticipantId[];
}

export interface NumberedTables extends Tables {
  matches: { table: number; seats: ParticipantId[] }[];
}

export interface Proposal extends Tables {
  stage: Stage;
  /** Of a Top cut that starts with this Round. */
  cutSeeds: ParticipantId[] | null;
}

/** What an Organizer notes of a Participant, and others do not see. */
export interface Terms {
  accountId?: string;
  hasPhone?: boolean;
  /** Of one who joined by themselves: a mark that all from their address share. */
  network?: string;
  paid?: boolean;
  /** The Rounds they sit out. */
  sitsOut?: number[];
  /** Given by an Organizer in place of a Match, by Round. */
  assigned?: Record<number, 'bye' | 'loss'>;
  /** Their fixed table. */
  table?: number;
}

type Nothing = Record<never, never>;

export interface AboutParticipant {
  participant: ParticipantId;
}

/** Only an import brings more than a name, an Account and a phone. */
export type Newcomer = Omit<ParticipantView, 'account'> & Terms;

export interface AboutMatch {
  round: number;
  table: number;
  seats: ParticipantId[];
}

export interface TournamentFacts {
  tournamentCreated: Founding;
  settingsChanged: { changes: Partial<Settings> };
  linkReplaced: { link: 'share' | 'venue' };
  tournamentFinished: { early: boolean };
  tournamentCancelled: Nothing;
  tournamentReopened: Nothing;
  tournamentDeleted: Nothing;
  coOrganizerAdded: { account: AccountRef };
  coOrganizerRemoved: { account: AccountRef };
  handoverOffered: { account: AccountRef };
  handoverEnded: { how: 'accepted' | 'declined' | 'withdrawn' };
  ownerChanged: { account: AccountRef | null };
}

export interface ParticipantFacts {
  /** `link` numbers their first personal links; 0 where absent. */
  participantsAdded: { newcomers: Newcomer[]; link?: number };
  participantEdited: AboutParticipant & {
    changes: Partial<Pick<ParticipantView, 'name' | 'members'>> & { group?: string | null };
  };
  participantRemoved: AboutParticipant;
  participantsRemoved: { participants: ParticipantId[] };
  participantDropped: AboutParticipant & { noShow?: boolean; playsOn?: boolean };
  disqualificationSet: AboutParticipant & { disqualified: boolean };
  participantReinstated: AboutParticipant;
  paidSet: { participants: ParticipantId[]; paid: boolean };
  sitOutSet: AboutParticipant & { round: number; out: boolean };
  guestClaimed: AboutParticipant & { claim: number; code: string; network?: string };
  claimAnswered: AboutParticipant & { claim: number; approved: boolean };
  claimsDeclined: { claims: number[] };
  claimWithdrawn: { claim: number };
  guestLinkReplaced: AboutParticipant;
}

export interface AccountFacts {
  accountRenamed: { account: AccountRef };
  /** Its Participant plays on as a Guest of this name. */
  accountDeleted: { account: AccountRef };
}

export interface DeckFacts {
  /** With either a deck's id or a pasted list. */
  deckRegistered: AboutParticipant & { deckId?: string; list?: string; shared: boolean };
  deckShared: AboutParticipant & { shared: boolean };
  deckUnregistered: AboutParticipant;
  /** One event, as each copies all the entries when it is applied. */
  decksImported: { decks: DeckFacts['deckRegistered'][] };
}

export interface RoundFacts {
  roundPaired: {
    number: number;
    proposal: Proposal;
    how: 'paired' | 'edited' | 'repaired';
    seed?: string;
    /** Of an imported preview that had been taken back. */
    keepsTables?: boolean;
  };
  previewSwapped: { participants: [ParticipantId, ParticipantId] };
  previewDiscarded: Nothing;
  roundStarted: { number: number; round: RoundView; cutSeeds: ParticipantId[] | null };
  roundEnded: { number: number };
  roundReopened: { number: number };
  roundTakenBack: { number: number };
  /** Taken back where the Tournament was exported. They follow those that are set aside already. */
  takenBackImported: { rounds: RoundView[] };
  clockSet: { clock: Clock };
}

export interface ResultFacts {
  resultReported: AboutMatch & { report: Report };
  resultConfirmed: AboutMatch & { report: Report };
  resultDisputed: AboutMatch & { report: Report };
  resultSet: AboutMatch & { report: Report };
  matchForfeited: AboutMatch & { report: Report };
  resultCleared: AboutMatch;
}

export interface FloorFacts {
  judgeAdded: { account: AccountRef };
  judgeRemoved: { account: AccountRef };
  tableExtended: AboutMatch & { totalMs: number };
  judgeCalled: AboutMatch & { at: number };
  judgeCallClosed: AboutMatch;
  announced: Pick<TournamentView, 'announcement'>;
  tableFixed: AboutParticipant & { table: number | null };
  outcomeAssigned: AboutParticipant & { round: number; outcome: 'bye' | 'loss' | null };
  repairProposed: {
    tables: NumberedTables;
    keep: number[];
    how: 'paired' | 'edited';
    seed?: string;
  };
  repairDiscarded: Nothing;
  /** These Matches and Byes take the place of all that the `moved` had. */
  roundRepaired: NumberedTables & {
    number: number;
    moved: ParticipantId[];
    playingOn?: ParticipantId[];
  };
}

export type Facts = FloorFacts &
  TournamentFacts &
  ParticipantFacts &
  AccountFacts &
  DeckFacts &
  RoundFacts &
  ResultFacts;
export type EventType = keyof Facts;
export type TournamentEvent = { [Type in EventType]: { type: Type } & Facts[Type] }[EventType];
export type EventOf<Type extends EventType> = Extract<TournamentEvent, { type: Type }>;
