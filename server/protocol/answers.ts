// What the HTTP routes answer and the socket sends, apart from the room's state.
import type { ListedWaiter } from './door.ts';
import type { Opening, PairingNote, ParticipantId } from '../../engine/index.ts';
import type { Refusal } from './refusals.ts';
import type { Settings } from './settings.ts';
import type { Stage, Status, TournamentView } from './view.ts';
import type { Overview, OwnView, PlayerView, StaffView } from './views.ts';

/** This is the answer to `GET /api/me`. */
export interface Me {
  account: { username: string; locked: boolean; admin: boolean; wantsPushes: boolean } | null;
  /** The request holds a sign-in that has run out, or was ended from another device. */
  signedOut?: true;
  /** `accountsOpen` tells whether anybody may make an Account. */
  accountsOpen: boolean;
  /** `pushKey` is the `applicationServerKey` to subscribe to Web Push with. */
  pushKey: string;
  /**
   * Phones reach the server at this address. It is used for links made on a page that was opened as
   * localhost.
   */
  publicUrl: string;
  /** These are set while an Admin has given a server on a Wi-Fi a public address too. */
  addresses?: [publicUrl: string, wifiUrl: string];
}

/** A 404 to a Guest's own key says in `details.key` what became of the Guest, link or Tournament. */
export type KeyFate = 'removed' | 'replaced' | 'deleted';

export type OrganizerRole = 'owner' | 'co-organizer';

/** A Viewer says who the caller is in one Tournament. */
export interface Viewer {
  organizer: OrganizerRole | null;
  judge: boolean;
  participant: ParticipantId | null;
  /** `claim` is this device's request to act for a listed Guest, until it is approved. */
  claim: { participant: ParticipantId; code: string; declined: boolean } | null;
  /** `waiting` is set while the caller is on the waiting list. The place counts from 1. */
  waiting?: { place: number; name: string };
  handoverOffered: boolean;
  /**
   * This path lets others view and join. It is null while the Tournament is private, and for those
   * who joined by a link that has been replaced.
   */
  sharePath: string | null;
}

/** A Pause is the reason why a Participant is not at a table. */
export type Pause =
  | 'registered'
  | 'bye'
  | 'assigned-loss'
  | 'not-in-round'
  | 'between-rounds'
  | 'in-cut'
  | 'outside-cut'
  | 'missed-cut'
  | 'no-cut'
  | 'pool-ended'
  | 'advanced'
  | 'losers-side'
  | 'reset'
  | 'for-third-place'
  | 'third'
  | 'knocked-out'
  | 'dropped'
  | 'champion'
  | 'finished'
  | 'cancelled';

/** Each of these is null for a viewer whom it is not for. */
export interface Views {
  overview: Overview;
  player: PlayerView | null;
  own: OwnView | null;
  staff: StaffView | null;
}

/** This is the answer to `GET /api/tournaments/:id`. */
export interface TournamentPage {
  views: Views;
  view: TournamentView;
  viewer: Viewer;
  /** `now` is the server's time. */
  now: number;
}

/** A TournamentSummary is what a listing shows of one Tournament. */
export interface TournamentSummary extends Pick<
  Settings,
  'name' | 'startsAt' | 'timeZone' | 'location' | 'format' | 'ruleset' | 'tableSize' | 'visibility'
> {
  id: string;
  status: Status;
  participants: number;
  /** `rounds` counts the Rounds that have started. */
  rounds: number;
  soldOut?: true;
  /** `teams` is set if the `participants` are teams. */
  teams?: true;
}

/** This is a row of `GET /api/me/tournaments`. */
export interface MyTournament extends TournamentSummary {
  organizing: boolean;
  judging: boolean;
  playing: boolean;
  waiting: boolean;
  handoverOffered: boolean;
}

/** A Listing is one page of rows. `next` is the `after` of the page that follows. */
export interface Listing<Row> {
  rows: Row[];
  next: string | null;
}

/**
 * `GET /api/profiles/:username` answers with the public Tournaments that the Account owns or played
 * in, latest first.
 */
export interface Profile extends Listing<
  TournamentSummary & { owning: boolean; playing: boolean }
> {
  username: string;
  since: string;
}

export interface StatisticsSnapshot {
  /** The day is in UTC, as YYYY-MM-DD. */
  day: string;
  accounts: number;
  tournaments: number;
  finished: number;
}

/** This is a row of `GET /api/admin/accounts`. */
export interface ManagedAccount {
  username: string;
  locked: boolean;
  admin: boolean;
  since: string;
}

export interface DeskPreview {
  revision: number;
  round: number;
  phase: number;
  stage: Stage;
  /** `opening` is set if this Round opens its Phase. */
  opening: Opening | null;
  /**
   * The Matches are in the order of the pairing, which fixed tables can make differ from the order
   * of their numbers.
   */
  matches: { table: number; seats: ParticipantId[] }[];
  /** Byes that were awarded in advance are left out. */
  byes: ParticipantId[];
  /** These are the seeds of a Top cut that starts with this Round. */
  cutSeeds: ParticipantId[] | null;
  notes: PairingNote[];
  /**
   * `stale` lists who has left and who is missing since the Round was paired. The Round cannot
   * start until it is repaired.
   */
  stale: { gone: ParticipantId[]; missing: ParticipantId[] } | null;
  /**
   * `resultsChanged` tells whether a Result was corrected after the Round was paired. The Round may
   * still start.
   */
  resultsChanged: boolean;
  /**
   * `isWorthKeeping` tells whether pairing again would undo an edit by hand, or a Round that was
   * taken back.
   */
  isWorthKeeping: boolean;
  /**
   * `isAsPlayed` tells whether these are the tables of a Round that was taken back, at most
   * repaired.
   */
  isAsPlayed: boolean;
  /**
   * For a Round that was taken back, `returning` lists the tables whose Result comes back when it
   * starts.
   */
  returning: number[];
  /**
   * These Results do not come back, because their players no longer meet. An entry with one Seat is
   * a Bye.
   */
  lost: { seats: ParticipantId[] }[];
}

/** A DeskRepair shows the running Round as it would be after the proposed repair. */
export interface DeskRepair extends Pick<DeskPreview, 'revision' | 'matches' | 'byes' | 'notes'> {
  /** `moved` lists the players whose opponents or Bye would change, including those who left. */
  moved: ParticipantId[];
  /** `keep` lists the tables that the repair was asked to leave as they are. */
  keep: number[];
  /**
   * `reseated` lists the tables where a no-show's opponent would play after all, in place of a free
   * win.
   */
  reseated: number[];
  /** A stale repair cannot be applied, and must be proposed again. */
  stale: boolean;
}

export type Obstacle =
  | 'too-few-participants'
  | 'unpaid-in-fixed-field'
  | 'absent-in-fixed-field'
  | 'entry-not-met'
  | 'too-many-groups';

/** Only Organizers see the Desk. `GET /api/tournaments/:id/desk` gives it with its `version`. */
export interface Desk {
  preview: DeskPreview | null;
  /**
   * `nextPhase` is the Phase that `pairRound` would pair once the running Round, if any, has ended.
   */
  nextPhase: number | null;
  nextStage: Stage | null;
  /**
   * `obstacle` is what `pairRound` would be refused with once the running Round, if any, has ended.
   */
  obstacle: Obstacle | null;
  /** `turnout` counts those who would play a first Round now. The suggested plan goes by this. */
  turnout: number;
  /**
   * Between Rounds, `due` lists who plays the next Round if it belongs to a schedule or a bracket.
   */
  due: ParticipantId[] | null;
  /**
   * Between Rounds, `leftOut` lists who would play the next Round but has not paid or sits it out.
   */
  leftOut: ParticipantId[];
  /**
   * `setAside` sums up the Results of Rounds that were taken back, which wait for those Rounds to
   * start again.
   */
  setAside: { results: number; inNextRound: number; participants: ParticipantId[] };
  /**
   * `cutSeeds` lists whom the Top cut would take, while its first Round is the next thing to
   * happen.
   */
  cutSeeds: ParticipantId[] | null;
  /** These players get a Bye or a loss in the next Swiss Round without being paired. */
  given: { byes: ParticipantId[]; losses: ParticipantId[] };
  /** `finishedEarly` tells whether `reopenTournament` can undo the finish. */
  finishedEarly: boolean;
  unpaid: ParticipantId[];
  notCheckedIn: ParticipantId[];
  /** `withoutList` is null in a Tournament that has nothing to do with lists. */
  withoutList: ParticipantId[] | null;
  /** The first in the queue comes first. */
  waiting: ListedWaiter[];
  sittingOut: ParticipantId[];
  /** These Guests joined from a phone or had their claim approved. */
  guestsWithPhone: ParticipantId[];
  /**
   * `selfJoined` groups those who joined by themselves by the network that they came from, the
   * largest group first.
   */
  selfJoined: ParticipantId[][];
  /** The phone that makes a claim shows the same code. */
  claims: { id: number; participant: ParticipantId; code: string }[];
  repair: DeskRepair | null;
  /** `unseated` lists who is due in the running Swiss Round, and has no table and no Bye. */
  unseated: ParticipantId[];
  /** `displaced` lists who is seated at a table that has been skipped since. */
  displaced: ParticipantId[];
  /**
   * `playingOn` lists who has dropped but finishes their Match, which a repair then leaves alone.
   */
  playingOn: ParticipantId[];
  /** These players were marked as no-shows in the running Round, which `letPlay` undoes. */
  noShows: ParticipantId[];
  /** An earlier Result of these players was changed while this Round was running. */
  corrected: ParticipantId[];
  /** `assigned` lists the Byes and losses given by an Organizer, in Rounds past and to come. */
  assigned: { participant: ParticipantId; round: number; outcome: 'bye' | 'loss' }[];
  fixedTables: Record<ParticipantId, number>;
  judges: string[];
  coOrganizers: string[];
  handoverTo: string | null;
  /** `replacedLinks` rises whenever a Guest's personal link is replaced. */
  replacedLinks: number;
  /** `venuePath` is a read-only path for the projector, which needs no sign-in. */
  venuePath: string;
}

/** `GET /api/tournaments/:id/guest-links` gives Organizers each Guest's personal path. */
export type GuestLinks = Record<ParticipantId, string>;

/** A Receipt is the answer to a command that was committed. */
export interface Receipt {
  version: number;
  /** These are the ids of the Participants whom the command added. */
  participants?: ParticipantId[];
  /** The sender was put on the waiting list, at this place. */
  waiting?: number;
  /** `penaltyId` is set for `issuePenalty`. */
  penaltyId?: number;
  /** The key is set for `joinAsGuest` and `claimGuest`. Over HTTP it is set as a cookie too. */
  key?: string;
}

export type Answer = { receipt: Receipt } | { refusal: Refusal };

/** The room sends these messages, listed by type. */
export interface RoomMessages {
  /** A tick holds the server's time. It is sent on joining, and then every `TICK_MS`. */
  tick: number;
  /** The Viewer is sent on joining, and whenever it changes. */
  viewer: Viewer;
  /** This tells an Organizer without a Subscription that the desk has changed at this version. */
  desk: number;
  /** This tells a subscriber that a Registered deck has changed which is theirs to see. */
  decks: null;
  /** The answer goes to the sender of a `command` message, with the command's id. */
  answer: Answer & { id?: string };
}

export const TICK_MS = 5_000;

/** A socket is closed with this code when its holder may no longer view the Tournament. */
export const RIGHTS_LOST = 4403;
