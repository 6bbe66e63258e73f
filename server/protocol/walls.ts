// A Wall shows several events on one screen. Each Account has one.
import type { Refusal } from './refusals.ts';
import type { Brand, Wifi } from './venues.ts';
import type { Clock, Status } from './view.ts';
import type { BracketStage } from './views.ts';

/** Each event on a Wall has a colour of its own, so a Wall holds as many as there are colours. */
export const WALL_COLOURS = [
  ...(['amber', 'sky', 'coral', 'violet'] as const),
  ...(['lime', 'pink', 'teal', 'sand'] as const),
];
export type WallColour = (typeof WALL_COLOURS)[number];

/** Both ends belong to a range. */
export interface TableRange {
  firstTable: number;
  lastTable: number;
}

/** A PlainClock times an event that another program runs. */
export interface PlainClock {
  id: string;
  name: string;
  colour: WallColour;
  lengthMs: number;
  clock: Clock;
  tables: TableRange | null;
}

/** `GET /api/wall` answers with what the Wall shows. Its key opens each of the Tournaments. */
export interface WallPage {
  brand: Brand | null;
  wifi: Wifi | null;
  tournaments: { id: string; colour: WallColour }[];
  clocks: PlainClock[];
  /** `now` is the server's time. */
  now: number;
}

export interface Overlap {
  /** The other event's name is null for a caller who may not see that event. */
  name: string | null;
  tables: TableRange[];
  /** The ranges are apart, and only a Round that is being played still has these tables. */
  isPassing: boolean;
}

export interface TableCheck {
  /** The next Round, or the running one with its latecomers, takes this many tables. */
  needed: number;
  /** The range has too few tables, so the Round cannot start. */
  isShort: boolean;
  overlaps: Overlap[];
  /** This range is large enough and free. It is set if a change of range would mend something. */
  suggestion: TableRange | null;
}

export interface WallEvent extends TableCheck {
  id: string;
  name: string;
  colour: WallColour;
  status: Status;
  firstTable: number;
  lastTable: number | null;
}

/** This is the answer to `GET /api/me/wall`, and to every change of the Wall. */
export interface WallSetup {
  /** The path is read-only, and needs no sign-in. It is null until something is put on the Wall. */
  path: string | null;
  tournaments: WallEvent[];
  clocks: PlainClock[];
  now: number;
}

/** `GET /api/tournaments/:id/room` tells a desk about the room around its Tournament. */
export interface RoomFacts {
  /** Another device last opened the Tournament at this time, by the `host` that was asked about. */
  phoneAt: number | null;
  /** The Tournament shows this Account's store. */
  host: { username: string; hasWifi: boolean } | null;
  isOnWall: boolean;
  tables: TableCheck;
}

export interface RunningEvent {
  id: string;
  name: string;
  colour: WallColour | null;
  round: number;
  /** `stage` is what the Round is in its bracket, if it is one thing for everybody. */
  stage: BracketStage | null;
  /** `cutRound` counts the Top cut's Rounds from 1, and is 0 before it. */
  cutRound: number;
  tableSize: number;
  isRoundRunning: boolean;
  clock: Clock | null;
  tables: number;
  open: TableList;
  disputes: TableList;
  calls: TableList;
  announcement: string | null;
}

/** A TableList counts tables, and names the first few. */
export interface TableList {
  count: number;
  first: number[];
}

/** This is the answer to `GET /api/me/running`. */
export interface Running {
  tournaments: RunningEvent[];
  now: number;
}

/** `POST /api/announcements` answers with where the announcement went, and why not elsewhere. */
export interface Announced {
  sent: string[];
  refused: Record<string, Refusal>;
}
