import {
  isFinished,
  pairNextRound,
  type Match,
  type Round,
  type Seating,
  type TournamentRecord,
} from '../../../engine/index.ts';
import { below, randomFrom, shuffle, type Random } from '../../../engine/random.ts';

export const ids = (count: number) => Array.from({ length: count }, (_, i) => `p${i + 1}`);

/** A record with no Rounds. `players` is a count, or ids with spaces between them. */
export function event(
  players: number | string,
  settings: Partial<TournamentRecord> = {},
): TournamentRecord {
  const names = typeof players === 'number' ? ids(players) : players.split(' ');
  const isPods = settings.ruleset === 'topdeck' || settings.ruleset === 'addendum';
  return {
    ruleset: 'mtr',
    tableSize: isPods ? 4 : 2,
    seed: 'demo',
    participants: names.map((id) => ({ id })),
    rounds: [],
    ...settings,
  };
}

/** A Round from lines such as `A B 2-1`, `A B 1-1-1`, `A B C D 0-0-1-0`, `A B` (unreported) and `E` (a Bye). */
export function round(...lines: string[]): Round {
  const result: Round = { matches: [], byes: [] };
  for (const line of lines) {
    const seats = line.split(' ');
    const games = /^\d+-/.test(seats.at(-1)!) ? seats.pop()!.split('-').map(Number) : undefined;
    if (seats.length === 1) result.byes.push(seats[0]);
    else if (!games) result.matches.push({ seats });
    else
      result.matches.push({
        seats,
        wins: games.slice(0, seats.length),
        draws: games[seats.length] ?? 0,
      });
  }
  return result;
}

export const tablesOf = ({ matches }: Seating) => matches.map(({ seats }) => seats.join(' '));

export const everybodyIn = ({ matches, byes }: Seating) => [
  ...matches.flatMap(({ seats }) => seats),
  ...byes,
];

export const activeIn = (record: TournamentRecord) =>
  record.participants.filter((p) => !p.dropped).map(({ id }) => id);

export interface Habits {
  /** The share of Matches that are drawn. */
  draws?: number;
  /** The chance that a Participant drops after a Round. */
  drops?: number;
  /** The chance that somebody joins after a Round. */
  latecomers?: number;
  /** The chance that the first Seat wins, on top of its fair share. */
  firstSeatWins?: number;
  /** Pairs without regard to anything, as in an event entered by hand. */
  byHand?: boolean;
}

export function playMatch(seats: string[], random: Random, habits: Habits = {}): Match {
  if (random() < (habits.draws ?? 0)) return { seats, wins: seats.map(() => 0), draws: 1 };
  const winner = random() < (habits.firstSeatWins ?? 0) ? 0 : below(seats.length, random);
  const [won, lost] = seats.length === 2 ? [2, below(2, random)] : [1, 0];
  return { seats, wins: seats.map((_, seat) => (seat === winner ? won : lost)) };
}

function pairByHand(record: TournamentRecord, random: Random): Seating {
  const waiting = shuffle(activeIn(record), random);
  const matches = [];
  while (waiting.length >= record.tableSize)
    matches.push({ seats: waiting.splice(-record.tableSize) });
  return { matches, byes: waiting };
}

/** Plays up to `rounds` more Rounds of `record` in place, the same way for the same seed. */
export function play(
  record: TournamentRecord,
  rounds: number,
  habits: Habits = {},
  pair: (record: TournamentRecord) => Seating = pairNextRound,
): TournamentRecord {
  const random = randomFrom(
    record.seed,
    `results ${record.rounds.length} ${record.cut?.rounds.length}`,
  );
  const reported = ({ seats, slot }: Match): Match => {
    const match = playMatch(seats, random, habits);
    if (slot !== undefined) match.slot = slot;
    if (record.ruleset === 'points-scored') match.scores = seats.map(() => below(100, random));
    return match;
  };
  for (let r = 0; r < rounds && !isFinished(record); r++) {
    const { matches, byes } = habits.byHand ? pairByHand(record, random) : pair(record);
    (record.cut ?? record).rounds.push({
      matches: matches.map(reported),
      byes,
    });
    for (const participant of record.participants) {
      if (random() < (habits.drops ?? 0)) participant.dropped = true;
    }
    if (random() < (habits.latecomers ?? 0))
      record.participants.push({ id: `late${record.participants.length}` });
  }
  return record;
}

/** Any Result at all: odd scores, shared draws and forfeits. */
export function anyResult({ seats }: Match, random: Random): Match {
  const forfeits = seats.filter(() => random() < 0.15);
  return {
    seats,
    wins: seats.map(() => below(3, random)),
    draws: below(4, random),
    scores: seats.map(() => below(500, random)),
    forfeits,
  };
}
