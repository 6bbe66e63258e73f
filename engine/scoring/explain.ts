import { checkRecord, type RulesetOption } from '../check-record.ts';
import { numberOf } from '../check-rounds.ts';
import { lastScoring } from '../phases/phases.ts';
import { hasGroups, poolIndexes } from '../phases/pools.ts';
import type { Participant, ParticipantId } from '../play.ts';
import type { TournamentRecord } from '../record.ts';
import { frozenIn } from './frozen.ts';
import { winsOver } from './head-to-head.ts';
import { addUp } from './scoresheets.ts';
import { byFigures, publishedRank } from './standings.ts';
import { idOf } from './terms.ts';
import type { Working, Workings } from './working.ts';

/**
 * A Separation is the first thing in which a Participant and a neighbour in the standings differ.
 */
export type Separation = { id: ParticipantId } & (
  | { by: 'points'; own: number; theirs: number }
  | { by: 'tiebreaker'; name: string; own: number; theirs: number }
  /** `own` and `theirs` count the Matches that each has won against the other. */
  | { by: 'head-to-head'; own: number; theirs: number }
  /** One of the two has played in a later Phase, such as a Day 2. */
  | { by: 'phase' }
  | { by: 'lot' }
  | { by: 'disqualification' }
);

export interface Explanation {
  rank: number;
  points: number;
  /** The tally shows where the points come from. `wins` does not include Byes. */
  tally: { wins: number; draws: number; losses: number; byes: number };
  /**
   * The tiebreakers are in the Ruleset's order. A formula of your own has a working only if it
   * writes one.
   */
  tiebreakers: { name: string; figure: number; working?: Working }[];
  above?: Separation;
  below?: Separation;
}

/** Explains why a Participant stands where `standings` puts them, within their Division and group. */
export function explainStanding(
  record: TournamentRecord,
  id: ParticipantId,
  options?: RulesetOption,
): Explanation {
  const checked = checkRecord(record, options);
  const me = numberOf(checked.numbers, id);
  const { ruleset } = checked;
  const sheets = addUp(checked);
  const frozen = frozenIn(checked, sheets);
  const { figures, headToHead, ...ranking } = publishedRank(checked, sheets, frozen);
  const { participants } = record;
  const phase = lastScoring(checked.phases);
  const groups = hasGroups(phase) ? poolIndexes(phase) : undefined;
  const isRival = ({ id: other, division }: Participant): boolean =>
    division === participants[me]!.division && groups?.get(other) === groups?.get(id);
  const order = ranking.order.filter((p) => isRival(participants[p]!));
  const place = order.indexOf(me);
  const { points } = sheets;

  function separation(other: number | undefined): Separation | undefined {
    if (other === undefined) return undefined;
    const id = idOf(sheets, other);
    const isOut = (p: number): boolean => participants[p]!.disqualified === true;
    if (isOut(me) !== isOut(other)) return { id, by: 'disqualification' };
    if (frozen?.reached[me] !== frozen?.reached[other]) return { id, by: 'phase' };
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

  const ownSheets = frozen?.sheets[frozen.reached[me]!] ?? sheets;
  const [wins, draws, byes] = [sheets.wins[me]!, sheets.draws[me]!, sheets.byes[me]!];
  return {
    rank: place + 1,
    points: points[me]!,
    tally: { wins, draws, byes, losses: sheets.rounds[me]! - wins - draws - byes },
    tiebreakers: ruleset.tiebreakers.map((name) => {
      const workings: Workings = [];
      const figure = ruleset.formulas[name]!(ownSheets, workings)[me]!;
      return { name, figure, working: workings[me] };
    }),
    above: separation(order[place - 1]),
    below: separation(order[place + 1]),
  };
}
