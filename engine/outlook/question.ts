import type { CheckedRecord } from '../check-record.ts';
import type { Match, ParticipantId } from '../play.ts';
import { byMeetings } from '../scoring/head-to-head.ts';
import type { Outcome } from '../scoring/outcome.ts';
import { addUp } from '../scoring/scoresheets.ts';
import type { Comparison } from '../scoring/sort.ts';
import { byFigures, figuresOf, rank } from '../scoring/standings.ts';
import { endingsWith, type Ending, type Endings } from './endings.ts';

export type Certainty = 'in' | 'out';

/** Whether one Participant makes the cut, given the outcome of their next Match. */
export interface Question {
  /** A copy, whose `open` Matches may be filled in. */
  checked: CheckedRecord;
  open: Match[];
  /** Swiss Rounds that are not paired yet. */
  later: number;
  id: ParticipantId;
  cut: number;
  /** The numbers of the others who have not dropped. */
  rivals: number[];
  /** The Participant's next Match, if it is among the open ones. */
  ownMatch?: Match;
  own: Outcome;
  endings: Endings;
  lot: Comparison;
}

export function endingsFor({ endings, id, own }: Question, match: Match, isOwn: boolean): Ending[] {
  const all = endings(match.seats.length);
  return isOwn ? endingsWith(all, match.seats.indexOf(id), own) : all;
}

/** Whether the Participant is in by a finished Swiss, and whether other scores could change that. */
export function judge(
  { id, cut, rivals, lot }: Question,
  checked: CheckedRecord,
): { isIn: boolean; isFirm: boolean } {
  const { ruleset, numbers } = checked;
  const me = numbers.get(id)!;
  const sheets = addUp(checked);
  const figures = figuresOf(sheets, ruleset);
  const byAll = byFigures(sheets, figures);
  const byOutcomes = byFigures(sheets, figures.slice(0, ruleset.outcomeTiebreakers));
  const scoresMatter = ruleset.outcomeTiebreakers < figures.length;
  // Whether head-to-head counts depends on who else is level, so only a full ranking can tell.
  const byLastResort: Comparison = (a, b) => {
    if (!ruleset.headToHead || byMeetings(sheets, a, b) === 0) return lot(a, b);
    const { order } = rank(sheets, ruleset);
    return order.indexOf(a) - order.indexOf(b);
  };
  let ahead = 0;
  let firmlyAhead = 0;
  let level = 0;
  for (const rival of rivals) {
    const isAhead = (byAll(rival, me) || byLastResort(rival, me)) < 0;
    if (isAhead) ahead++;
    if (scoresMatter && byOutcomes(rival, me) === 0) level++;
    else if (isAhead) firmlyAhead++;
  }
  return { isIn: ahead < cut, isFirm: firmlyAhead >= cut || firmlyAhead + level < cut };
}

/** What Match points alone prove, however many Matches and Rounds are open. For an unfilled record. */
export function provedByPoints(question: Question): Certainty | undefined {
  const { checked, open, later, id, cut, rivals, ownMatch, own } = question;
  const { points, scoring } = addUp(checked);
  const numberOf = (other: ParticipantId): number => checked.numbers.get(other)!;
  const gains = [scoring.win, scoring.draw, scoring.loss, scoring.bye];
  const [least, most] = [Math.min(0, ...gains), Math.max(0, ...gains)];

  // Each of a Participant's open Matches but one, and each later Round, may bring anything.
  const lastOpen = new Map<number, Match>();
  const unknown = checked.record.participants.map(() => later);
  for (const match of ownMatch ? [...open.filter((other) => other !== ownMatch), ownMatch] : open) {
    for (const p of match.seats.map(numberOf)) {
      if (lastOpen.has(p)) unknown[p]!++;
      lastOpen.set(p, match);
    }
  }
  const me = numberOf(id);
  const reach = (p: number, gain: number): number => points[p]! + unknown[p]! * gain;
  const ownReach = (gain: number, otherwise: number): number => {
    if (ownMatch) return reach(me, gain) + scoring[own];
    // In a Round that is not paired yet, a Bye may come in place of the Match.
    return later > 0 ? reach(me, gain) - gain + otherwise : reach(me, gain);
  };
  const worst = ownReach(least, Math.min(scoring[own], scoring.bye));
  const best = ownReach(most, Math.max(scoring[own], scoring.bye));

  const isRival = new Set(rivals);
  const countsOf = (passes: (p: number, gain: number) => boolean): number[][] => [
    [rivals.filter((p) => !lastOpen.has(p) && passes(p, 0)).length],
    ...open.map((match) =>
      endingsFor(question, match, match === ownMatch).map(
        ({ outcomes }) =>
          match.seats
            .map(numberOf)
            .filter(
              (p, seat) =>
                isRival.has(p) && lastOpen.get(p) === match && passes(p, scoring[outcomes[seat]!]),
            ).length,
      ),
    ),
  ];
  const total = (counts: number[][], choose: (...counts: number[]) => number): number =>
    counts.reduce((sum, options) => sum + choose(...options), 0);
  const mayPass = countsOf((p, gain) => reach(p, most) + gain >= worst);
  if (total(mayPass, Math.max) < cut) return 'in';
  const mustPass = countsOf((p, gain) => reach(p, least) + gain > best);
  return total(mustPass, Math.min) >= cut ? 'out' : undefined;
}
