import type { Waiter } from './door/events.ts';
import type { ParticipantId, SystemId } from '../../engine/index.ts';
import type { Clock, OpeningView, RoundView, TournamentView } from '../protocol/view.ts';
import type { StoredMark, StoredNote } from './judging/events.ts';
import type { StoredPenalty } from './penalties/events.ts';
import type { StoredDeckCheck } from './deck-checks/events.ts';
import type { Creation } from './phases/events.ts';
import type { StoredDetails } from './roster/events.ts';
import type { Proposal } from './rounds/events.ts';
import type { AccountRef, NumberedTables } from './stored.ts';

/** These details of a Participant are for Organizers only. */
export interface PrivateDetails extends StoredDetails {
  /** The Participant has been a Guest since their Account was deleted. */
  hadAccount?: boolean;
  /** The username is kept here while a real name stands for it. */
  username?: string;
  /** The log holds a real name, a player id or a year of birth of the Participant. */
  wasIdentified?: boolean;
  /** These are the names as they were entered, while the view holds short ones. */
  inFull?: { name: string; members?: string[] };
  /** This number rises when a Guest's personal link is replaced. */
  link: number;
  /** The list itself is kept beside the Tournament, where it can follow its deck. */
  deck?: { shared: boolean };
  /** These are the decks of later Phases, by Phase. */
  laterDecks?: Record<number, { shared: boolean }>;
}

/** A Claim is a phone's request to act for a listed Guest. */
interface Claim {
  participant: ParticipantId;
  code: string;
  state: 'open' | 'approved' | 'declined';
  network?: string;
}

export interface Repair extends NumberedTables {
  revision: number;
  /** An Organizer has asked to leave these tables as they are. */
  keep: number[];
  /** At these tables the repair replaces a win by a no-show with a Match. */
  reseated: number[];
}

export interface Preview extends Proposal {
  revision: number;
  resultsChanged: boolean;
  /** The Round was taken back, and has not been paired afresh or renumbered since. */
  keepsTables: boolean;
  /** An Organizer has placed these players, so a repair leaves their tables alone. */
  byHand: ParticipantId[];
}

/** This is a Round that was taken back, with all that returns when it starts again. */
export interface SetAsideRound extends RoundView {
  /** The Phase had this system when the Round was paired, and may have another by now. */
  system: SystemId;
  opening?: OpeningView;
  clock: Clock | null;
}

/**
 * The state is plain JSON, and is never changed in place once it is loaded. Only `view` is ever
 * sent to those who are not Organizers, so a new field is private unless it is put there.
 */
export interface Tournament {
  view: TournamentView;
  /** The Owner is null for the Tombstone. */
  owner: AccountRef | null;
  /** The longest-serving Co-organizer comes first. */
  coOrganizers: AccountRef[];
  judges: AccountRef[];
  handoverTo: AccountRef | null;
  details: Record<ParticipantId, PrivateDetails>;
  participantOfAccount: Record<string, ParticipantId>;
  /** The log still names those who were removed from the list. */
  formerNames: Record<ParticipantId, string>;
  claims: Record<number, Claim>;
  /** The first in the queue comes first. */
  waiting: Waiter[];
  /** By this, the link that somebody got as a Waiter stays theirs as a Participant. */
  participantOfTicket: Record<number, ParticipantId>;
  /** The successors are this Tournament's Guests, keyed by their id in the earlier one. */
  regulars: {
    of: string;
    successors: Record<ParticipantId, { participant: ParticipantId; link: number }>;
  } | null;
  deckChecks: StoredDeckCheck[];
  /**
   * Each number rises when its link is replaced. Keys are derived from these, and stored nowhere.
   */
  links: { share: number; venue: number };
  /** Each counter is the last number given out of its kind, so none is used twice. */
  counters: {
    participant: number;
    claim: number;
    ticket: number;
    preview: number;
    match: number;
    penalty: number;
    note: number;
  };
  preview: Preview | null;
  /** This repair is proposed for the latest Round. */
  repair: Repair | null;
  /** An earlier Result of these players was changed while the latest Round was running. */
  corrected: ParticipantId[];
  /** These players have dropped, but finish their Match in the latest Round. */
  playingOn: ParticipantId[];
  /**
   * `setAside` holds, by Round number, what was taken back and has not returned. The latest
   * take-back comes first.
   */
  setAside: Record<number, SetAsideRound[]>;
  /**
   * `roundsByTurnout` holds, by Phase, the number of Rounds that the turnout gave it. A take-back
   * leaves that number open again.
   */
  roundsByTurnout: Record<number, number>;
  /**
   * The latest Round's clock is kept here after its end or a cancelling, in case that is undone.
   */
  endedClock: Clock | null;
  /** The player meeting's tables are kept here once Round 1 has started, in case that is undone. */
  endedMeeting: Record<ParticipantId, number>;
  penalties: StoredPenalty[];
  notes: StoredNote[];
  /** The board holds what Judges have said about one Round's tables, by Match id. */
  board: { round: number; marks: Record<number, StoredMark> };
  deleted: boolean;
}

export function newTournament({ id, seed, owner, settings }: Creation): Tournament {
  return {
    view: {
      id,
      version: 1,
      seed,
      owner: owner.username,
      status: 'registration',
      settings,
      participants: [],
      rounds: [],
      openings: [],
      returning: [],
      clock: null,
      announcement: null,
    },
    owner,
    coOrganizers: [],
    judges: [],
    handoverTo: null,
    details: {},
    participantOfAccount: {},
    formerNames: {},
    claims: {},
    waiting: [],
    participantOfTicket: {},
    regulars: null,
    deckChecks: [],
    links: { share: 0, venue: 0 },
    counters: { participant: 0, claim: 0, ticket: 0, preview: 0, match: 0, penalty: 0, note: 0 },
    preview: null,
    repair: null,
    corrected: [],
    playingOn: [],
    setAside: {},
    roundsByTurnout: {},
    endedClock: null,
    endedMeeting: {},
    penalties: [],
    notes: [],
    board: { round: 0, marks: {} },
    deleted: false,
  };
}
