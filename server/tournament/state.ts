import type { ParticipantId } from '../../engine/index.ts';
import type { AccountRef, Founding, NumberedTables, Proposal, Terms } from '../protocol/events.ts';
import type { Clock, RoundView, TournamentView } from '../protocol/view.ts';

/** What only Organizers may know of a Participant. */
export interface Entry extends Terms {
  /** A Guest since their Account was deleted. */
  hadAccount?: boolean;
  /** Rises when a Guest's personal link is replaced. */
  link: number;
  /** The list itself is kept beside the Tournament, where it can follow its deck. */
  deck?: { shared: boolean };
}

/** A phone's request to act for a listed Guest. */
interface Claim {
  participant: ParticipantId;
  code: string;
  state: 'open' | 'approved' | 'declined';
  network?: string;
}

export interface Repair extends NumberedTables {
  revision: number;
  /** The tables that an Organizer asked to leave as they are. */
  keep: number[];
}

export interface Preview extends Proposal {
  revision: number;
  resultsChanged: boolean;
  /** It was taken back, and has not been paired afresh or renumbered since. */
  keepsTables: boolean;
  isEdited: boolean;
}

/**
 * Plain JSON, never changed in place once it is loaded. Only `view` is ever sent to those who are
 * not Organizers, so a new field is private unless it is put there.
 */
export interface Tournament {
  view: TournamentView;
  /** Null for the Tombstone. */
  owner: AccountRef | null;
  /** Longest-serving first. */
  coOrganizers: AccountRef[];
  judges: AccountRef[];
  handoverTo: AccountRef | null;
  entries: Record<ParticipantId, Entry>;
  participantOfAccount: Record<string, ParticipantId>;
  /** Of those removed from the list, for the log. */
  formerNames: Record<ParticipantId, string>;
  claims: Record<number, Claim>;
  /** Each rises when its link is replaced. Keys are derived from these, and stored nowhere. */
  links: { share: number; venue: number };
  /** The last number given out of each kind; none is used twice. */
  counters: { participant: number; claim: number; preview: number };
  preview: Preview | null;
  /** Proposed for the running Round. */
  repair: Repair | null;
  /** Whose earlier Result was changed while this Round was running. */
  corrected: ParticipantId[];
  /** Who has dropped but finishes their Match in the running Round. */
  playingOn: ParticipantId[];
  /** Rounds taken back while running, by number, for their Results and tables to return. */
  setAside: Record<number, RoundView>;
  /** The latest Round's clock after its end or a cancelling, in case that is undone. */
  endedClock: Clock | null;
  finishedEarly: boolean;
  deleted: boolean;
}

/** The next Round as it was when it was taken back, if it was. */
export const takenBack = ({ setAside, view }: Tournament): RoundView | undefined =>
  setAside[view.rounds.length + 1];

export function newTournament({ id, seed, owner, settings }: Founding): Tournament {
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
      cutSeeds: null,
      clock: null,
      extensions: {},
      judgeCalls: [],
      announcement: null,
    },
    owner,
    coOrganizers: [],
    judges: [],
    handoverTo: null,
    entries: {},
    participantOfAccount: {},
    formerNames: {},
    claims: {},
    links: { share: 0, venue: 0 },
    counters: { participant: 0, claim: 0, preview: 0 },
    preview: null,
    repair: null,
    corrected: [],
    playingOn: [],
    setAside: {},
    endedClock: null,
    finishedEarly: false,
    deleted: false,
  };
}
