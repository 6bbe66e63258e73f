// Answers "What do I need for Day 2?", which takes no simulation.
import { checkRecord, type CheckedRecord, type RulesetOption } from '../check-record.ts';
import { numberOf } from '../check-rounds.ts';
import { Gate } from '../phases/gate.ts';
import type { ParticipantId } from '../play.ts';
import type { TournamentRecord } from '../record.ts';
import { RoundOutcome, type Scoring } from '../scoring/ruleset.ts';
import { addUp } from '../scoring/scoresheets.ts';
import { routeTo, type Goal, type Route } from './route.ts';

export interface NeedsQuery extends Goal, RulesetOption {
  id: ParticipantId;
}

export interface Needs {
  /** `points` counts the Match points that are still missing. */
  points: number;
  /**
   * `rounds` counts the Rounds left to get the points in. A Match without a Result is one of them.
   */
  rounds: number;
  /**
   * `ways` lists each way to get the points with no win or draw to spare, the fewest wins first. It
   * is empty if the points are out of reach, and holds one way of no wins and no draws if they are
   * already reached.
   */
  ways: { wins: number; draws: number }[];
}

/** Returns the ways to get the `missing` points in this many Rounds. */
export function waysTo(scoring: Scoring, missing: number, rounds: number): Needs {
  const ways: Needs['ways'] = [];
  const gain = (wins: number, draws: number): number =>
    wins * scoring.win + draws * scoring.draw + (rounds - wins - draws) * scoring.loss;
  for (let wins = 0; wins <= rounds; wins++) {
    const most = Math.min(rounds - wins, (ways.at(-1)?.draws ?? Infinity) - 1);
    let draws = 0;
    while (draws <= most && gain(wins, draws) < missing) draws++;
    if (draws <= most) ways.push({ wins, draws });
  }
  return { points: Math.max(0, missing), rounds, ways };
}

export function needsOn(checked: CheckedRecord, route: Route, me: number): Needs | undefined {
  if (!('points' in route.rule)) return undefined;
  const { points, outcomes, size, scoring } = addUp(checked);
  const missing = route.rule.points - points[me]!;
  if (!new Gate(checked).stillIn[me]) return { points: Math.max(0, missing), rounds: 0, ways: [] };

  let rounds = route.laterFor(me);
  for (let cell = me; cell < outcomes.length; cell += size)
    if (outcomes[cell] === RoundOutcome.unreported) rounds++;
  return waysTo(scoring, missing, rounds);
}

/**
 * Returns what a Participant still needs to pass a gate of points. It is undefined for a gate of
 * places.
 */
export function pointsNeeded(record: TournamentRecord, query: NeedsQuery): Needs | undefined {
  const checked = checkRecord(record, query);
  const me = numberOf(checked.numbers, query?.id);
  return needsOn(checked, routeTo(checked, query), me);
}
