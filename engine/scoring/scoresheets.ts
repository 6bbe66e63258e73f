import type { CheckedRecord } from '../check-record.ts';
import { seatOutcome } from './outcome.ts';
import { Entry, type Scoresheets } from './ruleset.ts';

/** Plain arrays: a typed one costs more to allocate than a small event does to add up. */
export function zeros(size: number): number[] {
  return new Array<number>(size).fill(0);
}

/** Adds up the Rounds before any cut, in one pass. */
export function addUp({ record, ruleset, listed, mostOpponents }: CheckedRecord): Scoresheets {
  const size = record.participants.length;
  const roundCount = record.rounds.length;
  const scoring = ruleset.scoring(record.tableSize);
  const points = zeros(size);
  const rounds = zeros(size);
  const wins = zeros(size);
  const draws = zeros(size);
  const byes = zeros(size);
  const games = zeros(size);
  const gamesWon = zeros(size);
  const gamesDrawn = zeros(size);
  const scored = zeros(size);
  const opponentCounts = zeros(size);
  const entries = new Uint8Array(size * roundCount);
  const seats = new Uint8Array(size * roundCount);
  const tableSizes = new Uint8Array(size * roundCount);
  const opponents = new Uint16Array(size * mostOpponents);
  const opponentRounds = new Uint8Array(size * mostOpponents);

  let next = 0;
  for (let r = 0; r < roundCount; r++) {
    const round = record.rounds[r]!;
    for (const match of round.matches) {
      const tableSize = match.seats.length;
      const won = match.wins;
      const drawn = match.draws ?? 0;
      let played = drawn;
      if (won) for (let seat = 0; seat < tableSize; seat++) played += won[seat]!;
      for (let seat = 0; seat < tableSize; seat++) {
        const p = listed[next + seat]!;
        const cell = p * roundCount + r;
        if (!won) {
          entries[cell] = Entry.unreported;
          continue;
        }
        const result = seatOutcome(match, seat);
        if (result === 'win') wins[p]!++;
        else if (result === 'draw') draws[p]!++;
        entries[cell] = result === 'win' ? Entry.win : result === 'draw' ? Entry.draw : Entry.loss;
        seats[cell] = seat;
        tableSizes[cell] = tableSize;
        rounds[p]!++;
        games[p]! += played;
        gamesWon[p]! += won[seat]!;
        gamesDrawn[p]! += drawn;
        if (match.scores) scored[p]! += match.scores[seat]!;
        for (let other = 0; other < tableSize; other++) {
          if (other === seat) continue;
          const at = p * mostOpponents + opponentCounts[p]!++;
          opponents[at] = listed[next + other]!;
          opponentRounds[at] = r;
        }
      }
      next += tableSize;
    }
    const unopposed = round.byes.length + (round.losses?.length ?? 0);
    for (let i = 0; i < unopposed; i++) {
      const p = listed[next++]!;
      const isBye = i < round.byes.length;
      entries[p * roundCount + r] = isBye ? Entry.bye : Entry.assignedLoss;
      if (isBye) byes[p]!++;
      rounds[p]!++;
    }
  }
  const { win, draw, loss, bye } = scoring;
  for (let p = 0; p < size; p++) {
    const losses = rounds[p]! - wins[p]! - draws[p]! - byes[p]!;
    points[p] = wins[p]! * win + draws[p]! * draw + byes[p]! * bye + losses * loss;
  }
  return {
    record,
    scoring,
    size,
    points,
    rounds,
    wins,
    draws,
    byes,
    games,
    gamesWon,
    gamesDrawn,
    scored,
    entries,
    seats,
    tableSizes,
    opponents,
    opponentRounds,
    opponentCounts,
    opponentStride: mostOpponents,
  };
}
