import type { CheckedRecord } from '../check-record.ts';
import { column } from '../columns.ts';
import { seatOutcome } from './outcome.ts';
import { Entry, type Scoresheets } from './ruleset.ts';

/** Adds up the Rounds before any cut, in one pass. */
export function addUp({ record, ruleset, listed, mostOpponents }: CheckedRecord): Scoresheets {
  const size = record.participants.length;
  const roundCount = record.rounds.length;
  const scoring = ruleset.scoring(record.tableSize);
  const points = column(Float64Array, size);
  const rounds = column(Uint16Array, size);
  const wins = column(Uint16Array, size);
  const draws = column(Uint16Array, size);
  const byes = column(Uint16Array, size);
  const games = column(Int32Array, size);
  const gamesWon = column(Int32Array, size);
  const gamesDrawn = column(Int32Array, size);
  const scored = column(Float64Array, size);
  const opponentCounts = column(Uint16Array, size);
  const entries = column(Uint8Array, size * roundCount);
  const seats = column(Uint8Array, size * roundCount);
  const tableSizes = column(Uint8Array, size * roundCount);
  const opponents = column(Uint16Array, size * mostOpponents);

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
        const cell = r * size + p;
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
          opponents[p * mostOpponents + opponentCounts[p]!++] = listed[next + other]!;
        }
      }
      next += tableSize;
    }
    const unopposed = round.byes.length + (round.losses?.length ?? 0);
    for (let i = 0; i < unopposed; i++) {
      const p = listed[next++]!;
      const isBye = i < round.byes.length;
      entries[r * size + p] = isBye ? Entry.bye : Entry.assignedLoss;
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
    opponentCounts,
    opponentStride: mostOpponents,
  };
}
