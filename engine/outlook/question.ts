import type { CheckedRecord } from '../check-record.ts';
import type { Gate } from '../phases/gate.ts';
import type { Match } from '../play.ts';
import type { Outcome } from '../scoring/outcome.ts';
import { RoundOutcome, type Scoresheets } from '../scoring/ruleset.ts';
import type { Ending, Endings } from './endings.ts';
import type { Route } from './route.ts';

export type Certainty = 'in' | 'out';

/** An OpenMatch is a copy of a Match that has no Result yet, so that it may be filled in. */
export interface OpenMatch {
  match: Match;
  /** `players` holds the numbers of the Participants at the Match's Seats. */
  players: number[];
  /** The Round counts from 0. */
  round: number;
}

/** A Question asks whether one Participant passes a gate, given the outcome of their next Match. */
export interface Question {
  /** `checked` is a copy of the record that holds the `open` Matches. */
  checked: CheckedRecord;
  open: OpenMatch[];
  /** The `sheets` add up the record before any open Match is filled in. */
  sheets: Scoresheets;
  route: Route;
  /** This is the gate as it would be at the end of the current Phase. */
  gate: Gate;
  me: number;
  /** `ownMatch` is the Participant's next Match, if it is among the open ones. */
  ownMatch: OpenMatch | undefined;
  own: Outcome;
  endings: Endings;
  /** `drawRate` is the share of Matches that end drawn when they are played out. */
  drawRate: number;
  agreedDraws: boolean;
}

export function endingsFor(
  { endings, me, own }: Question,
  players: number[],
  isOwn: boolean,
): Ending[] {
  return endings(players.length, isOwn ? { seat: players.indexOf(me), outcome: own } : undefined);
}

/** After a gate such as a Day 2, points rank only those who have played since. */
export function hasPlayedOn({ checked, sheets: { outcomes, size } }: Question, p: number): boolean {
  const since = checked.phases.findLast(({ entry }) => entry)?.opening.after;
  if (since === undefined) return true;
  for (let cell = since * size + p; cell < outcomes.length; cell += size)
    if (outcomes[cell] !== RoundOutcome.none) return true;
  return false;
}
