import type { ParticipantId } from '../../engine/index.ts';
import type { Settings } from '../protocol/settings.ts';
import type { Clock, RoundView, Stage, TournamentView } from '../protocol/view.ts';

export interface AccountRef {
  id: string;
  username: string;
}

/** What only Organizers may know of a Participant. */
export interface Entry {
  accountId?: string;
  /** A Guest since their Account was deleted. */
  hadAccount?: boolean;
  paid?: boolean;
  /** The Round they sit out. */
  sitsOut?: number;
  /** Given by an Organizer in place of a Match, by Round. */
  assigned?: Record<number, 'bye' | 'loss'>;
  /** Their fixed table. */
  table?: number;
  /** Rises when a Guest's personal link is replaced. */
  link: number;
  hasPhone?: boolean;
  /** The list itself is kept beside the Tournament, where it can follow its deck. */
  deck?: { shared: boolean };
}

/** A phone's request to act for a listed Guest. */
export interface Claim {
  participant: ParticipantId;
  code: string;
  state: 'open' | 'approved' | 'declined';
}

export interface Tables {
  matches: { seats: ParticipantId[] }[];
  byes: ParticipantId[];
}

export interface NumberedTables extends Tables {
  matches: { table: number; seats: ParticipantId[] }[];
}

export interface Repair extends NumberedTables {
  revision: number;
}

export interface Proposal extends Tables {
  stage: Stage;
  /** Of a Top cut that starts with this Round. */
  cutSeeds: ParticipantId[] | null;
}

export interface Preview extends Proposal {
  revision: number;
  resultsChanged: boolean;
}

/**
 * Plain JSON, never changed in place. Only `view` is ever sent to those who are not Organizers, so
 * a new field is private unless it is put there.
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
  /** Rounds taken back while running, by number, for their Results to return. */
  setAside: Record<number, RoundView>;
  /** The latest Round's clock after its end or a cancelling, in case that is undone. */
  endedClock: Clock | null;
  finishedEarly: boolean;
  deleted: boolean;
}

export interface Founding {
  id: string;
  seed: string;
  owner: AccountRef;
  settings: Settings;
}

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
    setAside: {},
    endedClock: null,
    finishedEarly: false,
    deleted: false,
  };
}
