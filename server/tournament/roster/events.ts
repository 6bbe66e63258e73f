import type { AboutParticipant, AccountRef } from '../stored.ts';

/** These details are noted when a Participant is added, and only Organizers see them. */
export interface StoredDetails {
  /** The player has agreed to this kind of open lists. */
  openTo?: 'opponents' | 'cut';
  accountId?: string;
  hasPhone?: boolean;
  /** All who joined by themselves from one address share this mark. */
  network?: string;
  paid?: boolean;
  checkedIn?: boolean;
  birthYear?: number;
  /** The Participant sits out these Rounds. */
  sitsOut?: number[];
  /** An Organizer has given these outcomes in place of a Match, keyed by Round. */
  assigned?: Record<number, 'bye' | 'loss'>;
  /** The Participant always plays at this table. */
  table?: number;
  /** The Participant was dropped for not coming to this Round. */
  noShowIn?: number;
  /** This is the publisher's id for the player, which Judges see too. */
  playerId?: string;
}

/** Only an import brings more than a name, an Account and a phone. */
export interface Newcomer extends StoredDetails {
  id: string;
  name: string;
  dropped?: boolean;
  disqualified?: boolean;
  division?: string;
  group?: string;
  members?: string[];
}

export interface RosterFacts {
  /** `link` numbers the newcomers' first personal links, and defaults to 0. */
  participantsAdded: { newcomers: Newcomer[]; link?: number };
  participantEdited: AboutParticipant & {
    changes: { name?: string; members?: string[]; group?: string | null };
  };
  participantRemoved: AboutParticipant;
  participantsRemoved: { participants: string[] };
  participantDropped: AboutParticipant & { noShow?: boolean; playsOn?: boolean };
  disqualificationSet: AboutParticipant & { disqualified: boolean };
  participantReinstated: AboutParticipant;
  participantsDropped: { participants: string[] };
  participantsReinstated: { participants: string[] };
  sitOutsSet: { participants: string[]; round: number; out: boolean };
  paidSet: { participants: string[]; paid: boolean };
  sitOutSet: AboutParticipant & { round: number; out: boolean };
  outcomeAssigned: AboutParticipant & { round: number; outcome: 'bye' | 'loss' | null };

  guestClaimed: AboutParticipant & { claim: number; code: string; network?: string };
  claimAnswered: AboutParticipant & { claim: number; approved: boolean };
  claimsDeclined: { claims: number[] };
  claimWithdrawn: { claim: number };
  guestLinkReplaced: AboutParticipant;

  accountRenamed: { account: AccountRef };
  /** The Account's Participant plays on as a Guest of this name. */
  accountDeleted: { account: AccountRef };
}
