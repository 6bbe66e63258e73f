/**
 * This file estimates which tables of the last Round agree to draw. The tables decide from the top
 * down, as they do in a hall. Each player counts how many others will end ahead of them after a
 * win, a draw and a loss. They know what the tables above are likely to do, and take those below to
 * play. A table draws when that is good for everybody at it.
 */
import { column } from '../columns.ts';
import type { Gate } from '../phases/gate.ts';
import type { Participant } from '../play.ts';
import type { Outcome } from '../scoring/outcome.ts';
import type { Column, Scoring } from '../scoring/ruleset.ts';
import { Tally, type Contest } from './tally.ts';

/** Some tables play even when a draw suits all, for a better seed or because they do not count. */
const AGREEMENT = 0.95;
/** A player is wholly willing once a draw takes away this share of their risk of missing out. */
const CONVINCING = 0.5;
/** Somebody with no more risk than this takes a draw for the rest that it gives. */
const NO_RISK = 0.02;

export interface LastRound {
  gate: Gate;
  participants: Participant[];
  scoring: Scoring;
  drawRate: number;
  /** If points still count beyond the gate, nobody gives them up without need. */
  carriesOn: boolean;
  /** `ranked` lists everybody as ranked before the Round, best first. */
  ranked: number[];
  /** `before` holds everybody's points before the Round. */
  before: Column;
  /** `points` adds the Round's Byes and its Results so far to `before`. */
  points: Column;
  /** These tables have no Result yet. */
  tables: number[][];
  /** `given` fixes the choice of one table, which it names by its index. */
  given?: { table: number; draws: boolean };
}

/** A Race holds the players who compete for the same places: one Division, or one group of it. */
interface Race extends Contest {
  places: number;
  /** Nobody gets in with fewer points than this line. */
  line: number;
  /** Nobody misses out with more. */
  safe: number;
  /** These tables have somebody who can reach the line. */
  tables: number[];
  /** These players have reached the line and have no Match open. */
  finished: number[];
  /** `tallies` holds a count for each number of points that somebody has asked about. */
  tallies: Tally[];
}

/**
 * Writes into `into` each player's standing among those on the same points, from 1 at the top to 0.
 */
function tiebreakStandings(ranked: number[], before: Column, into: Float64Array): void {
  for (let start = 0, end = 0; start < ranked.length; start = end) {
    while (end < ranked.length && before[ranked[end]!] === before[ranked[start]!]) end++;
    for (let i = start; i < end; i++) into[ranked[i]!] = (end - i - 0.5) / (end - start);
  }
}

/** Returns the contenders of each race, best first, and its share of their Division's places. */
function fieldsOf({ gate, participants, ranked }: LastRound): [number[], number][] {
  const divisions = new Map<string | undefined, number[][]>();
  for (const p of ranked) {
    if (!gate.contends(p)) continue;
    const { division } = participants[p]!;
    const groups = divisions.get(division) ?? divisions.set(division, []).get(division)!;
    (groups[gate.groupOf?.[p] ?? 0] ??= []).push(p);
  }
  const fields: [number[], number][] = [];
  for (const groups of divisions.values()) {
    const played = groups.filter(Boolean);
    for (const members of played)
      fields.push([members, gate.placesFor(members[0]!) / played.length]);
  }
  return fields;
}

class Hall {
  /**
   * `agreed` holds the chance that each table agrees to draw. It is 0 until the table has decided.
   */
  readonly agreed: Float64Array;
  /** `inOrder` lists the tables with somebody who can reach their line, the top table first. */
  readonly inOrder: number[] = [];
  private readonly round: LastRound;
  /** A player who cannot reach their line has no Race. */
  private readonly raceOf: (Race | undefined)[];
  private readonly standing: Float64Array;
  private readonly count = new Tally();

  constructor(round: LastRound) {
    const { gate, scoring, ranked, before, points, tables } = round;
    this.round = round;
    this.agreed = column(Float64Array, tables.length);
    this.standing = column(Float64Array, ranked.length);
    this.raceOf = new Array<Race | undefined>(ranked.length).fill(undefined);
    const tableOf = column(Int32Array, ranked.length).fill(-1);
    for (let t = 0; t < tables.length; t++) for (const p of tables[t]!) tableOf[p] = t;

    for (const [members, places] of fieldsOf(round)) {
      const { rule } = gate;
      const pointsAt = (place: number): number =>
        place >= 0 && place < members.length ? before[members[place]!]! : -Infinity;
      const race: Race = {
        has: (p) => this.raceOf[p] === race,
        points,
        scoring,
        standing: this.standing,
        places,
        line: rule && 'points' in rule ? rule.points : pointsAt(Math.ceil(places) - 1),
        safe: pointsAt(Math.floor(places)) + scoring.win,
        tables: [],
        finished: [],
        tallies: [],
      };
      tiebreakStandings(members, before, this.standing);
      for (const p of members) {
        const t = tableOf[p]!;
        if (points[p]! + (t < 0 ? 0 : scoring.win) < race.line) continue;
        if (t < 0) race.finished.push(p);
        else if (!tables[t]!.some(race.has)) race.tables.push(t);
        if (t >= 0 && !tables[t]!.some((other) => this.raceOf[other])) this.inOrder.push(t);
        this.raceOf[p] = race;
      }
    }
  }

  /** Adds a table to a count as the others see it, or takes it out again. */
  private addTable(tally: Tally, race: Race, t: number, sign: 1 | -1): void {
    const players = this.round.tables[t]!;
    const drawn = this.agreed[t]! + (1 - this.agreed[t]!) * this.round.drawRate;
    tally.addTable(race, players, drawn, (1 - drawn) / players.length, sign);
  }

  private tallyAt(race: Race, points: number): Tally {
    for (const known of race.tallies) if (known.line === points) return known;
    const tally = new Tally(points);
    race.tallies.push(tally);
    for (const p of race.finished) tally.addFinished(race, p);
    for (const t of race.tables) this.addTable(tally, race, t, 1);
    return tally;
  }

  /** Returns the chance of getting in that `p`, at table `t`, sees after an outcome. */
  private chance(p: number, t: number, outcome: Outcome): number {
    const { gate, scoring, points, tables } = this.round;
    const race = this.raceOf[p];
    const end = points[p]! + scoring[outcome];
    if (!race || end < race.line) return 0;
    if (race.places === Infinity || end > race.safe) return 1;
    const count = this.count.copy(this.tallyAt(race, end));
    const players = tables[t]!;
    this.addTable(count, race, t, -1);
    const eachWins = outcome === 'loss' ? 1 / (players.length - 1) : 0;
    count.addTable(race, players, Number(outcome === 'draw'), eachWins, 1, p);
    return count.chanceWithin(race.places, gate.takesTies ? undefined : this.standing[p]);
  }

  private willingness(p: number, t: number): number {
    const drawing = this.chance(p, t, 'draw');
    if (drawing < NO_RISK) return 0;
    const seats = this.round.tables[t]!.length;
    const playing = (this.chance(p, t, 'win') + (seats - 1) * this.chance(p, t, 'loss')) / seats;
    const rest = this.round.carriesOn ? 0 : NO_RISK * drawing;
    const spared = (drawing - playing + rest) / (1 - playing + NO_RISK);
    return Math.max(0, Math.min(1, spared / CONVINCING));
  }

  decide(t: number): void {
    const { tables, given } = this.round;
    const players = tables[t]!;
    let agreed = AGREEMENT;
    if (given?.table === t) agreed = Number(given.draws);
    else {
      for (let seat = players.length - 1; seat >= 0 && agreed > 0; seat--)
        agreed = Math.min(agreed, AGREEMENT * this.willingness(players[seat]!, t));
    }
    if (agreed === 0) return;
    this.recount(t, -1);
    this.agreed[t] = agreed;
    this.recount(t, 1);
  }

  /** Takes a table out of every count that holds it, or puts it back. */
  private recount(t: number, sign: 1 | -1): void {
    const players = this.round.tables[t]!;
    for (const p of players) {
      const race = this.raceOf[p];
      if (!race || players.find(race.has) !== p) continue;
      for (const tally of race.tallies) this.addTable(tally, race, t, sign);
    }
  }
}

/** Returns the chance that each of the Round's open tables agrees to draw. */
export function agreedDraws(round: LastRound): Column {
  const hall = new Hall(round);
  for (const t of hall.inOrder) hall.decide(t);
  return hall.agreed;
}
