// A screen is sent a Tournament in Parts, and only those that it shows and its holder may see.
import type { ParticipantId } from '../../engine/index.ts';
import type { Desk, Viewer } from './answers.ts';
import type { Brand } from './venues.ts';
import type { OpeningView, ParticipantView, RoundView, TournamentView } from './view.ts';
import type { Overview, OwnView, PlayerView, StaffView } from './views.ts';

/** Below this many Participants the field costs next to nothing, and every screen has it. */
export const HALL = 200;

/** A Subscription says what a screen shows beyond what every screen does. */
export interface Subscription {
  /** The field is everybody's names and Matches. */
  field?: boolean;
  desk?: boolean;
  /** A viewer who does not play may follow a Participant. */
  follow?: ParticipantId;
  /** These are the tags of the Parts that the screen has, and need not be sent. */
  holds?: string[];
}

type InField = 'participants' | 'rounds' | 'openings' | 'returning';

export type RoundFacts = Omit<RoundView, 'matches' | 'byes' | 'losses'>;

/** This is the view without the field, so its size is the same for any number of players. */
export interface EventPart extends Omit<TournamentView, 'version' | InField> {
  rounds: RoundFacts[];
  /** These Openings name nobody. */
  openings: OpeningView[];
}

/** A long list is packed once, and what changes afterwards travels beside it. */
interface Packed<Change> {
  /** The tag names the content. A Part that has changed since it was packed has none. */
  tag?: string;
  packed: string;
  changes?: Change[];
}

/** The changes are the Participants who are new, or no longer as they were packed. */
export type ListPart = Packed<ParticipantView>;

/** The changes go by the Match's index, with holes where nothing has changed. */
export interface RoundPart extends Packed<string>, Pick<RoundView, 'byes' | 'losses'> {
  count: number;
}

type RoundName = `round${number}`;

export interface Parts {
  event: EventPart;
  overview: Overview;
  player?: PlayerView;
  own?: OwnView;
  staff?: StaffView;
  desk?: Desk;
  /** The field is the list, the entries and the Rounds from `round1` on. They come together. */
  list?: ListPart;
  entries?: Pick<TournamentView, 'openings' | 'returning'>;
  [round: RoundName]: RoundPart | undefined;
}

export type PartName = keyof Parts;

/** A Snapshot is all that one screen has, as of one version. */
export interface Snapshot {
  version: number;
  viewer: Viewer;
  parts: Parts;
}

/** This is the answer to `GET /api/tournaments/:id/parts`. */
export interface PartsAnswer extends Snapshot {
  /** The store's brand lies outside the Tournament, so it comes with a page and never by socket. */
  brand?: Brand;
  /** `held` gives the tags of the Parts that are left out, because the caller has them. */
  held: Partial<Record<PartName, string>>;
  /** `now` is the server's time. */
  now: number;
}
