import type { Field } from '../../../pairing/field.ts';
import { BYE } from './aims.ts';
import type { Pair } from './matching.ts';

/** This bounds one search to some milliseconds, in a way that is the same on every machine. */
const WORK = 4_000_000;

/** A Finding is the first Round of a schedule that was found, or the reason why there is none. */
export type Finding = Pair[] | 'impossible' | 'unknown';

/** Searches for Rounds with no rematch, in which each Bye goes to somebody with the fewest. */
export class Schedule {
  private readonly players: number[];
  private readonly size: number;
  private readonly hasBye: boolean;
  /**
   * `open` tells at `a * size + b` whether `a` may still meet `b`. Both are places in `players`.
   */
  private readonly open: Uint8Array;
  private readonly byes: number[];
  private work = 0;

  constructor(field: Field, players: number[]) {
    this.players = players;
    this.size = players.length;
    this.hasBye = this.size % 2 === 1;
    this.byes = players.map((p) => field.sheets.byes[p]!);
    this.open = Uint8Array.from(
      players.flatMap((a) => players.map((b) => Number(a !== b && field.meetings(a, b) === 0))),
    );
  }

  private opponentsLeft(a: number): number {
    return this.open
      .subarray(a * this.size, (a + 1) * this.size)
      .reduce((sum, open) => sum + open, 0);
  }

  /**
   * Returns an upper limit on a schedule's Rounds, beyond which somebody would run out of
   * opponents.
   */
  mostRounds(): number {
    return Math.min(...this.players.map((_, a) => this.opponentsLeft(a))) + Number(this.hasBye);
  }

  private book(a: number, b: number, change: 1 | -1): void {
    if (b === BYE) this.byes[a]! += change;
    else this.open[a * this.size + b] = this.open[b * this.size + a] = change === 1 ? 0 : 1;
  }

  /** Looks for `rounds` more Rounds, once the Round `after` has been played. */
  find(rounds: number, after: Pair[] = []): Finding {
    const placeOf = (p: number): number => (p === BYE ? BYE : this.players.indexOf(p));
    for (const [a, b] of after) this.book(placeOf(a), placeOf(b), 1);
    this.work = WORK;
    const left = this.players.map((_, a) => this.opponentsLeft(a));
    const found = this.findRounds(rounds, left.indexOf(Math.min(...left)), -1);
    for (const [a, b] of after) this.book(placeOf(a), placeOf(b), -1);
    if (!found) return this.work > 0 ? 'impossible' : 'unknown';
    return found.map(([a, b]) => [this.players[a]!, b === BYE ? BYE : this.players[b]!]);
  }

  /**
   * Rounds can be played in any order, so only one order is tried: the one in which the player with
   * the Bye, or else `pivot`'s opponent, comes later in the list each Round.
   */
  private findRounds(rounds: number, pivot: number, lastKey: number): Pair[] | undefined {
    if (rounds === 0) return [];
    const fewestByes = Math.min(...this.byes);
    for (let a = 0; a < this.size && this.work > 0; a++) {
      const key = this.hasBye ? fewestByes * this.size + a : a;
      const fits = this.hasBye
        ? this.byes[a] === fewestByes
        : this.open[pivot * this.size + a] === 1;
      if (!fits || key <= lastKey) continue;
      const free = this.players.map((_, place) => place);
      const found = this.extend(a, this.hasBye ? BYE : pivot, free, () =>
        this.findRounds(rounds - 1, pivot, key),
      );
      if (found) return found;
    }
    return undefined;
  }

  /** Pairs `a` with `b`, then the rest of `free`, starting from whoever has the least choice. */
  private extend(
    a: number,
    b: number,
    free: number[],
    findLater: () => Pair[] | undefined,
  ): Pair[] | undefined {
    const rest = free.filter((p) => p !== a && p !== b);
    this.work -= rest.length ** 2 + 50;
    this.book(a, b, 1);
    let found: Pair[] | undefined;
    if (rest.length === 0) {
      found = findLater() && [];
    } else {
      const choices = rest.map((p) =>
        rest.filter((other) => this.open[p * this.size + other] === 1),
      );
      const counts = choices.map(({ length }) => length);
      const hardest = counts.indexOf(Math.min(...counts));
      for (const other of choices[hardest]!) {
        if (found || this.work <= 0) break;
        found = this.extend(rest[hardest]!, other, rest, findLater);
      }
    }
    this.book(a, b, -1);
    return found && [[a, b], ...found];
  }
}
