/**
 * Searches for Rounds of pods in which no two players meet for a third time.
 *
 * It seats all the Rounds at once, and then swaps players who meet too often. A player who has just
 * moved must stay for a few steps, which keeps the search from going round in circles (tabu search).
 */
import { column } from '../../../columns.ts';
import type { Field } from '../../../pairing/field.ts';
import { below, shuffle, type Random } from '../../../random.ts';
import type { Tables } from '../../system.ts';
import { layoutOf, type Layout } from '../layout.ts';

/** One search weighs this many swaps at most, which takes a few milliseconds. */
const SWAPS = 40_000;
const LONGEST_STAY = 4;

/**
 * A PlannedRound is a Round that is still being seated. Players go by their place in the schedule's list.
 */
interface PlannedRound {
  tables: number[][];
  byes: number[];
  /** For each player, `stays` holds the step until which they stay where they are. */
  stays: Int32Array;
  /** The Round that is being paired gives its Byes strictly in turn. */
  isNext: boolean;
}

type Swap = [round: PlannedRound, from: number[], seat: number, to: number[], otherSeat: number];

export class PodSchedule {
  /** `work` counts the swaps that all searches have weighed. */
  work = 0;
  private readonly players: number[];
  private readonly placeOf: Map<number, number>;
  private readonly layout: Layout;
  private readonly random: Random;
  private readonly met: Int16Array;
  private readonly hadByes: number[];
  /**
   * `left` holds at `a * size + b` how many more times `a` may meet `b`. It is negative for too
   * many meetings.
   */
  private readonly left: Int16Array;
  private byes: number[] = [];

  constructor(field: Field, players: number[], random: Random) {
    const { length: size } = players;
    this.players = players;
    this.placeOf = new Map(players.map((p, place) => [p, place]));
    this.layout = layoutOf(field.ruleset, field.record.tableSize, size);
    this.random = random;
    this.hadByes = players.map((p) => field.sheets.byes[p]!);
    this.met = column(Int16Array, size * size);
    this.left = column(Int16Array, size * size);
    for (let a = 0; a < size; a++) {
      for (let b = 0; b < a; b++)
        this.met[a * size + b] = this.met[b * size + a] = field.meetings(players[a]!, players[b]!);
    }
  }

  private placesOf(players: number[]): number[] {
    return players.map((p) => this.placeOf.get(p)).filter((place) => place !== undefined);
  }

  /** Seats `a` at a table with those who are there, or with `change` -1 takes them away. */
  private book(a: number, table: number[], change: 1 | -1): void {
    const { length: size } = this.players;
    for (const b of table) {
      if (b === a) continue;
      this.left[a * size + b]! -= change;
      this.left[b * size + a]! -= change;
    }
  }

  private bookAll({ tables, byes }: Tables): void {
    for (const table of tables) table.forEach((a, seat) => this.book(a, table.slice(0, seat), 1));
    for (const a of byes) this.byes[a]!++;
  }

  private plan(tables: Tables, isNext: boolean): PlannedRound {
    this.bookAll(tables);
    const stays = column(Int32Array, this.players.length);
    return { tables: tables.tables, byes: tables.byes, stays, isNext };
  }

  private drawn(): Tables {
    const places = shuffle([...this.players.keys()], this.random);
    places.sort((a, b) => this.byes[a]! - this.byes[b]!);
    const byes = places.splice(0, this.layout.byes);
    shuffle(places, this.random);
    return { tables: this.layout.sizes.map((size) => places.splice(0, size)), byes };
  }

  /**
   * Counts the players at a table whom `a` may meet no more than `most` times, leaving out
   * `except`.
   */
  private tight(a: number, table: number[], except: number, most: number): number {
    const row = a * this.players.length;
    let count = 0;
    for (const b of table) if (b !== except && this.left[row + b]! <= most) count++;
    return count;
  }

  /**
   * Returns how many more faults there are once `b` has the place of `a`, at a table or among the
   * Byes.
   */
  private replacing(round: PlannedRound, at: number[], a: number, b: number): number {
    return at === round.byes
      ? this.byes[b]! - this.byes[a]! + 1
      : this.tight(b, at, a, 0) - this.tight(a, at, a, -1);
  }

  /** Gives the swap that does the most good among those who meet too often, and its gain. */
  private bestSwap(
    rounds: PlannedRound[],
    step: number,
    unevenByes: boolean,
  ): [Swap, number] | undefined {
    let best: Swap | undefined;
    let [least, equals] = [Infinity, 0];
    for (const round of rounds) {
      const places = [...round.tables, round.byes];
      for (const from of places) {
        for (let seat = 0; seat < from.length; seat++) {
          const a = from[seat]!;
          const isAtFault = from === round.byes ? unevenByes : this.tight(a, from, a, -1) > 0;
          if (!isAtFault || round.stays[a]! > step) continue;
          this.work += this.players.length;
          for (const to of places) {
            for (let other = 0; other < to.length && to !== from; other++) {
              const b = to[other]!;
              const movesBye = from === round.byes || to === round.byes;
              if (round.stays[b]! > step) continue;
              if (movesBye && round.isNext && this.hadByes[a] !== this.hadByes[b]) continue;
              const change = this.replacing(round, from, a, b) + this.replacing(round, to, b, a);
              if (change < least) [least, equals] = [change, 0];
              if (change === least && below(++equals, this.random) === 0)
                best = [round, from, seat, to, other];
            }
          }
        }
      }
    }
    return best && [best, least];
  }

  private replace(round: PlannedRound, at: number[], seat: number, b: number, step: number): void {
    const a = at[seat]!;
    round.stays[b] = step + 2 + below(LONGEST_STAY, this.random);
    if (at === round.byes) {
      this.byes[a]!--;
      this.byes[b]!++;
    } else this.book(a, at, -1);
    at[seat] = b;
    if (at !== round.byes) this.book(b, at, 1);
  }

  private thirdMeetings(): number {
    return this.left.reduce((sum, left) => sum + Math.max(0, -left), 0) / 2;
  }

  /**
   * Looks for `later` whole Rounds to follow the next one. Of the next, the `fixed` parts stay, and
   * `open` may be seated anew. Gives the seating of `open` that it found.
   */
  find(
    later: number,
    fixed: Tables[],
    open: Tables = { tables: [], byes: [] },
  ): Tables | undefined {
    const convert = ({ tables, byes }: Tables, to: (players: number[]) => number[]): Tables => ({
      tables: tables.map(to),
      byes: to(byes),
    });
    const toPlaces = (players: number[]): number[] => this.placesOf(players);
    this.byes = this.hadByes.slice();
    this.met.forEach((times, cell) => (this.left[cell] = 2 - times));
    for (const part of fixed) this.bookAll(convert(part, toPlaces));
    this.left.forEach((left, cell) => (this.left[cell] = Math.max(0, left)));
    const rounds = [this.plan(convert(open, toPlaces), true)];
    while (rounds.length <= later) rounds.push(this.plan(this.drawn(), false));

    // The Byes start out in turn, so any fault that is no third meeting is one of theirs.
    let faults = this.thirdMeetings();
    const hasByes = this.layout.byes > 0;
    for (let step = 0, end = this.work + SWAPS; faults > 0; step++) {
      if ((this.work += this.players.length) > end) return undefined;
      const found = this.bestSwap(rounds, step, hasByes && faults > this.thirdMeetings());
      if (!found) continue;
      const [[round, from, seat, to, otherSeat], change] = found;
      const [a, b] = [from[seat]!, to[otherSeat]!];
      this.replace(round, from, seat, b, step);
      this.replace(round, to, otherSeat, a, step);
      faults += change;
    }
    return convert(rounds[0]!, (places) => places.map((place) => this.players[place]!));
  }
}
