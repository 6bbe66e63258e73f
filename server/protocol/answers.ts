// What the HTTP routes answer and the socket sends, apart from the room's state.
import type { PairingNote, ParticipantId } from '../../engine/index.ts';
import type { Refusal } from './refusals.ts';
import type { Settings } from './settings.ts';
import type { Pause } from './situation.ts';
import type { Stage, Status, TournamentView } from './view.ts';

/** `GET /api/me` */
export interface Me {
  account: { username: string; locked: boolean; admin: boolean; wantsPushes: boolean } | null;
  /** Set if the request holds a sign-in that has run out, or was ended from another device. */
  signedOut?: true;
  /** Whether anybody may make an Account. */
  accountsOpen: boolean;
  /** The `applicationServerKey` to subscribe to Web Push with. */
  pushKey: string;
  /** Where phones reach this server, for links made on a page that was opened as localhost. */
  publicUrl: string;
}

/** `details.key` of a 404 to a Guest's own key: what has become of the Guest, link or Tournament. */
export type KeyFate = 'removed' | 'replaced' | 'deleted';

export type OrganizerRole = 'owner' | 'co-organizer';

/** Who the caller is in one Tournament. */
export interface Viewer {
  organizer: OrganizerRole | null;
  judge: boolean;
  participant: ParticipantId | null;
  /** This device's request to act for a listed Guest, until it is approved. */
  claim: { participant: ParticipantId; code: string; declined: boolean } | null;
  handoverOffered: boolean;
  /**
   * The path that lets others view and join. Null while the Tournament is private, and for those
   * who joined by a link that has been replaced.
   */
  sharePath: string | null;
}

/** What a page says that would take the whole field to work out. */
export interface Brief {
  /** Why the viewer, if they play, is not at a table. */
  pause?: Pause;
  /** How many slots each Round of the bracket has, which gives it its name. */
  bracketSlots?: number[];
}

/** `GET /api/tournaments/:id` */
export interface TournamentPage {
  view: TournamentView;
  /** Set if `?brief` was granted: the view holds one player's Matches, and gives no standings. */
  brief?: Brief;
  viewer: Viewer;
  /** Server time. */
  now: number;
}

/** A row of `GET /api/me/tournaments`. */
export interface TournamentSummary extends Pick<
  Settings,
  'name' | 'startsAt' | 'timeZone' | 'location' | 'format' | 'ruleset' | 'tableSize' | 'visibility'
> {
  id: string;
  status: Status;
  participants: number;
  /** The Rounds started. */
  rounds: number;
}

export interface MyTournament extends TournamentSummary {
  organizing: boolean;
  judging: boolean;
  playing: boolean;
  handoverOffered: boolean;
}

/** A page of a listing. `next` is the `after` of the page that follows. */
export interface Listing<Row> {
  rows: Row[];
  next: string | null;
}

/** `GET /api/profiles/:username`: the public Tournaments it owns or played in, latest first. */
export interface Profile extends Listing<
  TournamentSummary & { owning: boolean; playing: boolean }
> {
  username: string;
  since: string;
}

export interface StatisticsSnapshot {
  /** In UTC, as YYYY-MM-DD. */
  day: string;
  accounts: number;
  tournaments: number;
  finished: number;
}

/** A row of `GET /api/admin/accounts`. */
export interface ManagedAccount {
  username: string;
  locked: boolean;
  admin: boolean;
  since: string;
}

export interface DeskPreview {
  revision: number;
  round: number;
  stage: Stage;
  /** In the order of the pairing, which fixed tables make differ from that of their numbers. */
  matches: { table: number; seats: ParticipantId[] }[];
  /** Without those that were awarded in advance. */
  byes: ParticipantId[];
  /** Of a Top cut that starts with this Round. */
  cutSeeds: ParticipantId[] | null;
  notes: PairingNote[];
  /** Who has left, and who is missing, since it was paired. It cannot start until repaired. */
  stale: { gone: ParticipantId[]; missing: ParticipantId[] } | null;
  /** Whether a Result was corrected after it was paired. It may still start. */
  resultsChanged: boolean;
  /** Whether pairing again would undo an edit by hand, or a Round that was taken back. */
  isWorthKeeping: boolean;
  /** Of a Round that was taken back: the tables whose Result comes back when it starts. */
  returning: number[];
  /** The Matches whose Result does not, as they no longer meet. */
  lost: { seats: ParticipantId[] }[];
}

/** The running Round as it would be after the proposed repair. */
export interface DeskRepair extends Pick<DeskPreview, 'revision' | 'matches' | 'byes' | 'notes'> {
  /** Those whose opponents or Bye would change; leavers too. */
  moved: ParticipantId[];
  /** The tables that it was asked to leave as they are. */
  keep: number[];
  /** It cannot be applied, and must be proposed again. */
  stale: boolean;
}

/** `GET /api/tournaments/:id/desk`: what only Organizers may see. */
export interface Desk {
  version: number;
  preview: DeskPreview | null;
  /** What `pairRound` would pair once the running Round, if any, has ended. */
  nextStage: Stage | null;
  /** What `pairRound` would then be refused with. */
  obstacle: 'too-few-participants' | 'unpaid-in-fixed-field' | null;
  /** Whom the Top cut would take, while its first Round is the next thing to happen. */
  cutSeeds: ParticipantId[] | null;
  /** Who gets a Bye or a loss in the next Swiss Round without being paired. */
  given: { byes: ParticipantId[]; losses: ParticipantId[] };
  /** Whether `reopenTournament` can undo the finish. */
  finishedEarly: boolean;
  unpaid: ParticipantId[];
  sittingOut: ParticipantId[];
  /** Guests who joined from a phone or whose claim was approved. */
  guestsWithPhone: ParticipantId[];
  /** Those who joined by themselves, by the network that they came from, the largest first. */
  selfJoined: ParticipantId[][];
  /** The phone that asks shows the same code. */
  claims: { id: number; participant: ParticipantId; code: string }[];
  repair: DeskRepair | null;
  /** Who is due in the running Swiss Round, and has no table and no Bye. */
  unseated: ParticipantId[];
  /** Who is seated at a table that has been skipped since. */
  displaced: ParticipantId[];
  /** Who has dropped but finishes their Match, which a repair then leaves alone. */
  playingOn: ParticipantId[];
  /** Whose earlier Result was changed while this Round was running. */
  corrected: ParticipantId[];
  /** Byes and losses given by an Organizer, in Rounds past and to come. */
  assigned: { participant: ParticipantId; round: number; outcome: 'bye' | 'loss' }[];
  fixedTables: Record<ParticipantId, number>;
  judges: string[];
  coOrganizers: string[];
  handoverTo: string | null;
  /** A read-only path for the projector, which needs no sign-in. */
  venuePath: string;
}

/** `GET /api/tournaments/:id/guest-links`: each Guest's personal path, for Organizers. */
export type GuestLinks = Record<ParticipantId, string>;

/** The answer to a command that is committed. */
export interface Receipt {
  version: number;
  /** The ids of those it added. */
  participants?: ParticipantId[];
  /** For `joinAsGuest` and `claimGuest`. Over HTTP it is set as a cookie too. */
  key?: string;
}

export type Answer = { receipt: Receipt } | { refusal: Refusal };

/** What the room sends, by message type. */
export interface RoomMessages {
  /** Server time: on joining, then every `TICK_MS`. */
  tick: number;
  /** On joining, and whenever it changes. */
  viewer: Viewer;
  /** To Organizers: the desk has changed, up to this version. */
  desk: number;
  /** To the sender of a `command` message, with the command's id. */
  answer: Answer & { id?: string };
}

export const TICK_MS = 5_000;

/** The close code for a socket whose holder may no longer view the Tournament. */
export const RIGHTS_LOST = 4403;
