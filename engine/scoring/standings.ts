import { checkRecord, type RulesetOption } from '../check-record.ts';
import { column } from '../columns.ts';
import type { ParticipantId, Play } from '../play.ts';
import type { TournamentRecord } from '../record.ts';
import { applyHeadToHead } from './head-to-head.ts';
import { lotsOf } from './lot.ts';
import type { Column, Ruleset, Scoresheets } from './ruleset.ts';
import { addUp } from './scoresheets.ts';
import { insertionSort, roughOrder, TOLERANCE, type Comparison } from './sort.ts';

export interface Standing {
  id: ParticipantId;
  /** From 1, and never shared. */
  rank: number;
  points: number;
  /** By the Ruleset's names. Rates are fractions: 0.5, not 50. */
  tiebreakers: Record<string, number>;
  /** Matches won, and Byes. */
  wins: number;
  losses: number;
  draws: number;
}

export interface Ranking {
  /** Participants' numbers, best first. */
  order: number[];
  /** One for each of the Ruleset's tiebreakers. */
  figures: Column[];
  /** The pairs that head-to-head has put in order, the winner first. */
  headToHead: [number, number][];
}

export function figuresOf(sheets: Scoresheets, { tiebreakers, formulas }: Ruleset): Column[] {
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

/** Negated, so that higher ranks first as in every other column. */
function lotColumn({ participants, seed }: Play): Column {
  const lotOf = lotsOf(seed);
  const lots = column(Float64Array, participants.length);
  for (let p = 0; p < lots.length; p++) lots[p] = -lotOf(participants[p]!.id);
  return lots;
}

export function byLot(record: Play, lots = lotColumn(record)): Comparison {
  const { participants } = record;
  return (a, b) => lots[b]! - lots[a]! || (participants[a]!.id < participants[b]!.id ? -1 : 1);
}

export function rank(sheets: Scoresheets, ruleset: Ruleset): Ranking {
  const figures = figuresOf(sheets, ruleset);
  const lots = lotColumn(sheets.record);
  const first = byFigures(sheets, figures);
  const last = byLot(sheets.record, lots);
  const order = roughOrder(sheets.size, [sheets.points, ...figures, lots]);
  insertionSort(order, (a, b) => first(a, b) || last(a, b));
  return { order, figures, headToHead: applyHeadToHead(order, sheets, ruleset, first) };
}

/** The ranking as it is published, with the disqualified last. */
export function publishedRank(sheets: Scoresheets, ruleset: Ruleset): Ranking {
  const ranking = rank(sheets, ruleset);
  const { participants } = sheets.record;
  if (participants.some(({ disqualified }) => disqualified)) {
    const isOut = (p: number): number => Number(participants[p]!.disqualified ?? false);
    ranking.order.sort((a, b) => isOut(a) - isOut(b));
  }
  return ranking;
}

/** Everybody, best first, by the Rounds before any cut. An unreported Match counts for nobody. */
export function standings(record: TournamentRecord, options?: RulesetOption): Standing[] {
  const checked = checkRecord(record, options);
  const sheets = addUp(checked);
  const names = checked.ruleset.tiebreakers;
  const { order, figures } = publishedRank(sheets, checked.ruleset);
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
