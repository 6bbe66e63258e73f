// What each audience is sent beside the Tournament's view. docs/architecture.md says how to add to
// one.
import type { Needs, ParticipantId, Standing } from '../../engine/index.ts';
import type { Pause } from './answers.ts';
import type { Note, Penalty, TableMark } from './judging.ts';
import type { DeckChecksView } from './deck-checks.ts';
import type { MatchView, ParticipantView } from './view.ts';

/** A BracketStage is what a Match of a bracket is called. `after` counts the Rounds to follow. */
export type BracketStage =
  | { kind: 'knockout'; after: number }
  | { kind: 'winners' | 'losers'; round: number; isLast: boolean }
  | { kind: 'final' | 'reset' | 'third-place' };

/** The Overview tells everybody what they could otherwise only work out from the whole field. */
export interface Overview {
  /** `size` counts the Participants. */
  size: number;
  hasGuests: boolean;
  hasAccounts: boolean;
  /** `plannedRounds` counts the Rounds before any cut. */
  plannedRounds: number;
  /** `dayEndsAfter` is this day's last Round, if another day follows. */
  dayEndsAfter?: number;
  /** `stages` names each started Round of the bracket, or is null where its Matches differ. */
  stages: (BracketStage | null)[];
}

/** A Place is what a player had in one Round. It is null if they were not in that Round. */
export type Place = MatchView | 'bye' | 'loss' | null;

export interface OwnStanding extends Omit<Standing, 'id' | 'tiebreakers'> {
  /** `among` counts those who are ranked with the player. */
  among: number;
}

export interface OwnNeeds extends Needs {
  /** `has` counts the player's points, with their Result in the running Round. */
  has: number;
}

/** `pod` and `seat` count from 1. Seats run clockwise, and `drafters` are in their order. */
export interface DraftSeat {
  pod: number;
  seat: number;
  drafters: ParticipantId[];
}

/** A PlayerView is one player's part of the field. Whoever follows that player sees it too. */
export interface PlayerView {
  id: ParticipantId;
  /** There is one Place for each started Round. */
  places: Place[];
  /** `stages` names the player's Match in each started Round of the bracket that they were in. */
  stages: (BracketStage | null)[];
  /** `lastRound` is set if the player's flight or group ends before the others. */
  lastRound: number | null;
  /** These are the player and all whom the view names, so that a phone needs no list. */
  people: ParticipantView[];
  /** `names` holds the name to show for each of `people` whose own name would not do. */
  names: Record<ParticipantId, string>;
  /** `pause` says why the player is not at a table. */
  pause: Pause | null;
  /** The standing is that after the latest ended Round. */
  standing: OwnStanding | null;
  /**
   * `draftSeat` is set from the posting of a draft's Seats to its first Round. A pod that is too
   * large to be drawn lists no drafters.
   */
  draftSeat: DraftSeat | null;
  /** `gate` is the Phase that the player missed, or else the next that not everybody enters. */
  gate: number | null;
  /** `needs` is set on the way to a gate of points. */
  needs: OwnNeeds | null;
  /** `callPlace` is the table's place in the Judges' queue, from 1. It is 0 without a call. */
  callPlace: number;
}

/** Only the player's own devices get their OwnView. */
export interface OwnView {
  checkedIn: boolean;
  /** `openTo` is the kind of open lists that the player has agreed to. */
  openTo: 'none' | 'opponents' | 'cut';
  /** `deck` is null until the player has registered one. */
  deck: { shared: boolean } | null;
  penalties: Penalty[];
  /** The id itself is for Staff alone. */
  hasPlayerId: boolean;
}

/** Only Organizers and Judges get the StaffView. */
export interface StaffView {
  /** `inFull` has the names as they were entered, while the view holds short ones. */
  inFull: Record<ParticipantId, Pick<ParticipantView, 'name' | 'members'>>;
  birthYears: Record<ParticipantId, number>;
  /** `listsOwed` counts those who have no list where one is required. */
  listsOwed: number;
  /** Only those who read all lists are told of the deck checks. */
  deckChecks?: DeckChecksView;
  /** `outstanding` counts the tables of the running Round that have no Result. */
  outstanding: number;
  penalties: Penalty[];
  notes: Note[];
  /** `marks` holds what Judges have said about the latest Round's tables, by Match id. */
  marks: Record<number, TableMark>;
}
