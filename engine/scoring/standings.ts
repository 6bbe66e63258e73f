import { checkRecord, type CheckedRecord, type RulesetOption } from '../check-record.ts';
import { column, upTo } from '../columns.ts';
import type { ParticipantId, Play } from '../play.ts';
import type { TournamentRecord } from '../record.ts';
import { frozenIn, type Frozen } from './frozen.ts';
import { applyHeadToHead } from './head-to-head.ts';
import { lotsOf } from './lot.ts';
import type { Column, Ruleset, Scoresheets } from './ruleset.ts';
import { addUp } from './scoresheets.ts';
import { insertionSort, roughSort, TOLERANCE, type Comparison } from './sort.ts';
import { each } from './tiebreakers.ts';

export interface Standing {
  id: ParticipantId;
  /** Ranks count from 1 and are never shared. */
  rank: number;
  points: number;
  /** The keys are the Ruleset's tiebreaker names. Rates are fractions: 0.5, not 50. */
  tiebreakers: Record<string, number>;
  /** `wins` counts the Matches won and the Byes. */
  wins: number;
  losses: number;
  draws: number;
}

export interface StandingsOptions extends RulesetOption {
  /** Only this Division's rows are returned, ranked among themselves. */
  division?: string;
}

export interface Ranking {
  /** `order` lists the Participants' numbers, best first. */
  order: number[];
  /** Each of the Ruleset's tiebreakers has one Column. */
  figures: Column[];
  /** `headToHead` holds the pairs that head-to-head has put in order, the winner first. */
  headToHead: [number, number][];
}

function figuresOf(sheets: Scoresheets, { tiebreakers, formulas }: Ruleset): Column[] {
  return tiebreakers.map((name) => formulas[name]!(sheets));
}

export function byFigures({ points }: Scoresheets, figures: Column[]): Comparison {
  return (a, b) => {
    if (points[a] !== points[b]) return points[b]! - points[a]!;
    for (let i = 0; i < figures.length; i++) {
      const lead = figures[i]![b]! - figures[i]![a]!;
      if (Math.abs(lead) > TOLERANCE) return lead;
    }
    return 0;
  };
}

/** The lots are negated, so that higher ranks first as in every other column. */
export function lotColumn({ participants, seed }: Play): Column {
  const lotOf = lotsOf(seed);
  const lots = column(Float64Array, participants.length);
  for (let p = 0; p < lots.length; p++) lots[p] = -lotOf(participants[p]!.id);
  return lots;
}

function byLot({ participants }: Play, lots: Column): Comparison {
  return (a, b) => lots[b]! - lots[a]! || (participants[a]!.id < participants[b]!.id ? -1 : 1);
}

/** Returns everybody's numbers, as the lot alone ranks them. */
export function orderByLot(record: Play): number[] {
  const lots = lotColumn(record);
  return insertionSort(roughSort(upTo(lots.length), [lots]), byLot(record, lots));
}

/**
 * Returns everybody's figures as they stand, or as they stood before the Phase that they missed.
 */
function withFrozen(figures: Column[], { reached, sheets }: Frozen, ruleset: Ruleset): Column[] {
  const earlier = sheets.map((then) => figuresOf(then, ruleset));
  return figures.map((now, i) => {
    const byPhases = [...earlier.map((then) => then[i]!), now];
    return each(sheets[0]!, (p) => byPhases[reached[p]!]![p]!);
  });
}

interface RankingOptions {
  frozen?: Frozen;
  /**
   * Only these Participants are ranked, in place. The list must include all who are level with one
   * of them.
   */
  among?: number[];
}

export function rank(
  checked: CheckedRecord,
  sheets: Scoresheets,
  { frozen, among = upTo(sheets.size) }: RankingOptions = {},
): Ranking {
  const { lots = lotColumn(sheets.record) } = checked;
  const current = figuresOf(sheets, checked.ruleset);
  const figures = frozen ? withFrozen(current, frozen, checked.ruleset) : current;
  const byOwn = byFigures(sheets, figures);
  const reached = frozen?.reached;
  const first: Comparison = reached ? (a, b) => reached[b]! - reached[a]! || byOwn(a, b) : byOwn;
  const last = byLot(sheets.record, lots);
  const columns = [sheets.points, ...figures, lots];
  const order = roughSort(among, reached ? [reached, ...columns] : columns);
  insertionSort(order, (a, b) => first(a, b) || last(a, b));
  return { order, figures, headToHead: applyHeadToHead(order, checked, sheets, first) };
}

/** Returns the ranking as it is published, with the disqualified last. */
export function publishedRank(
  checked: CheckedRecord,
  sheets: Scoresheets,
  frozen = frozenIn(checked, sheets),
): Ranking {
  const ranking = rank(checked, sheets, { frozen });
  const { participants } = sheets.record;
  if (participants.some(({ disqualified }) => disqualified)) {
    const isOut = (p: number): number => Number(participants[p]!.disqualified ?? false);
    ranking.order.sort((a, b) => isOut(a) - isOut(b));
  }
  return ranking;
}

/** Keeps the numbers of one Division, or all numbers if none is given. */
export const inDivision = ({ participants }: Play, order: number[], division?: string): number[] =>
  division === undefined ? order : order.filter((p) => participants[p]!.division === division);

/** Returns the rows of the Participants in `order`, ranked from 1. */
export function rowsOf(
  { record, ruleset }: CheckedRecord,
  sheets: Scoresheets,
  figures: Column[],
  order: number[],
): Standing[] {
  const names = ruleset.tiebreakers;
  return order.map((p, place) => {
    const tiebreakers: Record<string, number> = {};
    for (let i = 0; i < names.length; i++) tiebreakers[names[i]!] = figures[i]![p]!;
    const wins = sheets.wins[p]! + sheets.byes[p]!;
    const draws = sheets.draws[p]!;
    return {
      id: record.participants[p]!.id,
      rank: place + 1,
      points: sheets.points[p]!,
      tiebreakers,
      wins,
      losses: sheets.rounds[p]! - wins - draws,
      draws,
    };
  });
}

/**
 * Ranks everybody, best first, by the Rounds before any cut. An unreported Match counts for nobody.
 */
export function standings(record: TournamentRecord, options?: StandingsOptions): Standing[] {
  const checked = checkRecord(record, options);
  const sheets = addUp(checked);
  const { order, figures } = publishedRank(checked, sheets);
  return rowsOf(checked, sheets, figures, inDivision(record, order, options?.division));
}
