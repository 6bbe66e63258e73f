import type { CheckedRecord } from '../check-record.ts';
import { checkRounds, type Numbers } from '../check-rounds.ts';
import { column, zeros } from '../columns.ts';
import { isGate, shareRematches, type OpenPhase } from '../phases/phases.ts';
import type { TournamentRecord } from '../record.ts';
import { RoundOutcome, type Column, type Ruleset, type Scoresheets } from '../scoring/ruleset.ts';
import { addUp } from '../scoring/scoresheets.ts';
import { rank, type Ranking } from '../scoring/standings.ts';

/** These columns hold each Participant's opponents, laid out as in the Scoresheets. */
type Meetings = Pick<Scoresheets, 'opponents' | 'opponentCounts' | 'opponentStride'>;

type Scratch = 'place' | 'fromBottom' | 'table' | 'marks' | 'repeats';

/** Returns the meetings that would make a rematch. */
function meetingsThatCount(checked: CheckedRecord, sheets: Scoresheets): Meetings {
  const { record, numbers, phases, phase } = checked;
  const counts = (other: OpenPhase): boolean => shareRematches(other, phase);
  if (phase.isCut || phases.every(counts)) return sheets;
  const rounds = phases.filter(counts).flatMap(({ played }) => played);
  return addUp({ ...checked, ...checkRounds(rounds, numbers), record: { ...record, rounds } });
}

/**
 * A Field holds what pairing needs to know about the Participants, who go by their place in the
 * record's list.
 */
export class Field {
  readonly checked: CheckedRecord;
  readonly record: TournamentRecord;
  readonly ruleset: Ruleset;
  readonly numbers: Numbers;
  readonly phase: OpenPhase;
  readonly sheets: Scoresheets;
  readonly met: Meetings;
  readonly points: Column;
  readonly played: number;
  /**
   * Two players who share a number other than 0 are kept apart: they are in one group, or both went
   * first twice running.
   */
  readonly apart: number[];
  /** Each player has 1 if they were ever paired down, -1 if not, and 0 until somebody asks. */
  private readonly pairedDown: Int8Array;
  /** A bracket is paired without the ranking, so it is worked out when first asked for. */
  private ranking: (Ranking & { rankOf: number[] }) | undefined;
  private readonly scratches: Record<Scratch, number[] | undefined> = {
    place: undefined,
    fromBottom: undefined,
    table: undefined,
    marks: undefined,
    repeats: undefined,
  };

  constructor(checked: CheckedRecord) {
    this.record = checked.record;
    this.ruleset = checked.ruleset;
    this.numbers = checked.numbers;
    this.phase = checked.phase;
    this.sheets = addUp(checked);
    this.met = meetingsThatCount(checked, this.sheets);
    this.points = this.sheets.points;
    this.played = this.record.rounds.length;
    this.checked = checked;
    this.apart = this.keptApart();
    this.pairedDown = column(Int8Array, this.sheets.size);
  }

  private rank(): Ranking & { rankOf: number[] } {
    const { order, figures, headToHead } = rank(this.checked, this.sheets);
    const rankOf = zeros(order.length);
    for (let place = 0; place < order.length; place++) rankOf[order[place]!] = place;
    return (this.ranking = { order, figures, headToHead, rankOf });
  }

  /** Returns everybody, best first. */
  get ranked(): number[] {
    return (this.ranking ?? this.rank()).order;
  }

  /** Returns each Participant's rank, counted from 0. */
  get rankOf(): number[] {
    return (this.ranking ?? this.rank()).rankOf;
  }

  get figures(): Column[] {
    return (this.ranking ?? this.rank()).figures;
  }

  /**
   * Returns a working list with a figure for each Participant. Many small Pools reuse it, one after
   * another.
   */
  scratch(name: Scratch): number[] {
    return (this.scratches[name] ??= zeros(this.sheets.size + 1));
  }

  /** Tells whether the standings decide something once the current Phase is over. */
  get leadsToGate(): boolean {
    const next = this.record.phases?.[this.phase.index + 1];
    return next === undefined || isGate(next);
  }

  private keptApart(): number[] {
    const apart = zeros(this.sheets.size);
    if (this.played === 0) {
      const groups = new Map<string, number>();
      this.record.participants.forEach(({ group }, p) => {
        if (!group) return;
        if (!groups.has(group)) groups.set(group, groups.size + 1);
        apart[p] = groups.get(group)!;
      });
    } else if (this.ruleset.assignsPlayDraw) {
      for (let p = 0; p < apart.length; p++) apart[p] = this.seatStreak(p) >= 2 ? 1 : 0;
    }
    return apart;
  }

  /** Returns the Seat, from 0, that `p` had in a Round, or undefined without a reported Match. */
  seatIn(p: number, round: number): number | undefined {
    const cell = round * this.sheets.size + p;
    return this.sheets.tableSizes[cell] === 0 ? undefined : this.sheets.seats[cell];
  }

  /**
   * Returns in how many Matches running `p` has gone first, or a negative count for going second.
   * Byes are skipped.
   */
  seatStreak(p: number): number {
    let streak = 0;
    for (let r = this.played - 1; r >= 0; r--) {
      const seat = this.seatIn(p, r);
      if (seat === undefined) continue;
      const step = seat === 0 ? 1 : -1;
      if (streak * step < 0) break;
      streak += step;
    }
    return streak;
  }

  clash(a: number, b: number): boolean {
    return this.apart[a] !== 0 && this.apart[a] === this.apart[b];
  }

  meetings(a: number, b: number): number {
    const { opponents, opponentCounts, opponentStride } = this.met;
    const start = a * opponentStride;
    const end = start + opponentCounts[a]!;
    let count = 0;
    for (let at = start; at < end; at++) if (opponents[at] === b) count++;
    return count;
  }

  /** Returns the Rounds, from 0 and the earliest first, in which `p` met an opponent who `fits`. */
  roundsAgainst(p: number, fits: (opponent: number, round: number) => boolean): number[] {
    const { opponents, opponentStride, tableSizes, size } = this.sheets;
    const rounds: number[] = [];
    for (let r = 0, at = p * opponentStride; r < this.played; r++) {
      for (let others = tableSizes[r * size + p]! - 1; others > 0; others--) {
        if (fits(opponents[at++]!, r)) rounds.push(r);
      }
    }
    return rounds;
  }

  /** Returns how often `p` has sat at a table with an empty Seat. */
  smallerTables(p: number): number {
    let count = 0;
    for (let r = 0; r < this.played; r++) {
      const size = this.sheets.tableSizes[r * this.sheets.size + p]!;
      if (size > 0 && size < this.record.tableSize) count++;
    }
    return count;
  }

  private pointsBefore(p: number, round: number): number {
    const { win, draw, loss, bye } = this.sheets.scoring;
    let points = 0;
    for (let r = 0; r < round; r++) {
      const outcome = this.sheets.outcomes[r * this.sheets.size + p];
      if (outcome === RoundOutcome.win) points += win;
      else if (outcome === RoundOutcome.draw) points += draw;
      else if (outcome === RoundOutcome.bye) points += bye;
      else if (outcome === RoundOutcome.loss || outcome === RoundOutcome.assignedLoss)
        points += loss;
    }
    return points;
  }

  /**
   * Tells whether `p` has ever met somebody who then had fewer points. It is needed for few
   * players, so it is worked out on demand.
   */
  wasPairedDown(p: number): boolean {
    const hadFewer = (opponent: number, round: number): boolean =>
      this.pointsBefore(p, round) > this.pointsBefore(opponent, round);
    this.pairedDown[p] ||= this.roundsAgainst(p, hadFewer).length > 0 ? 1 : -1;
    return this.pairedDown[p] === 1;
  }
}
