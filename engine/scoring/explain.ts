import { checkRecord, type RulesetOption } from '../check-record.ts';
import { numberOf } from '../check-rounds.ts';
import type { ParticipantId } from '../play.ts';
import type { TournamentRecord } from '../record.ts';
import { winsOver } from './head-to-head.ts';
import { addUp } from './scoresheets.ts';
import { byFigures, publishedRank } from './standings.ts';
import { idOf } from './terms.ts';
import type { Working, Workings } from './working.ts';

/** What ranks a Participant and a neighbour apart: the first thing in which they differ. */
export type Separation = { id: ParticipantId } & (
  | { by: 'points'; own: number; theirs: number }
  | { by: 'tiebreaker'; name: string; own: number; theirs: number }
  /** The Matches that each has won against the other. */
  | { by: 'head-to-head'; own: number; theirs: number }
  | { by: 'lot' }
  | { by: 'disqualification' }
);

export interface Explanation {
  rank: number;
  points: number;
  /** What the points are for. `wins` is without Byes. */
  tally: { wins: number; draws: number; losses: number; byes: number };
  /** In the Ruleset's order. A formula of your own has a working only if it writes one. */
  tiebreakers: { name: string; figure: number; working?: Working }[];
  above?: Separation;
  below?: Separation;
}

/** Why a Participant stands where `standings` puts them. */
export function explainStanding(
  record: TournamentRecord,
  id: ParticipantId,
  options?: RulesetOption,
): Explanation {
  const checked = checkRecord(record, options);
  const me = numberOf(checked.numbers, id);
  const { ruleset } = checked;
  const sheets = addUp(checked);
  const { order, figures, headToHead } = publishedRank(sheets, ruleset);
  const place = order.indexOf(me);
  const { points } = sheets;

  function separation(other: number | undefined): Separation | undefined {
    if (other === undefined) return undefined;
    const id = idOf(sheets, other);
    const isOut = (p: number): boolean => record.participants[p]!.disqualified === true;
    if (isOut(me) !== isOut(other)) return { id, by: 'disqualification' };
    if (headToHead.some((pair) => pair.includes(me) && pair.includes(other))) {
      const [own, theirs] = [winsOver(sheets, me, other), winsOver(sheets, other, me)];
      return { id, by: 'head-to-head', own, theirs };
    }
    const decidesWith = (count: number): boolean =>
      byFigures(sheets, figures.slice(0, count))(me, other) !== 0;
    if (decidesWith(0)) return { id, by: 'points', own: points[me]!, theirs: points[other]! };
    const first = figures.findIndex((_, i) => decidesWith(i + 1));
    const column = figures[first];
    if (!column) return { id, by: 'lot' };
    const name = ruleset.tiebreakers[first]!;
    return { id, by: 'tiebreaker', name, own: column[me]!, theirs: column[other]! };
  }

  const [wins, draws, byes] = [sheets.wins[me]!, sheets.draws[me]!, sheets.byes[me]!];
  return {
    rank: place + 1,
    points: points[me]!,
    tally: { wins, draws, byes, losses: sheets.rounds[me]! - wins - draws - byes },
    tiebreakers: ruleset.tiebreakers.map((name) => {
      const workings: Workings = [];
      const figure = ruleset.formulas[name]!(sheets, workings)[me]!;
      return { name, figure, working: workings[me] };
    }),
    above: separation(order[place - 1]),
    below: separation(order[place + 1]),
  };
}
