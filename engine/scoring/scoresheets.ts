import type { CheckedRecord } from '../check-record.ts';
import { column } from '../columns.ts';
import { seatOutcome, standingGames } from './outcome.ts';
import { RoundOutcome, type Scoresheets } from './ruleset.ts';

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
  const outcomes = column(Uint8Array, size * roundCount);
  const seats = column(Uint8Array, size * roundCount);
  const tableSizes = column(Uint8Array, size * roundCount);
  const opponents = column(Uint16Array, size * mostOpponents);

  let next = 0;
  for (let r = 0; r < roundCount; r++) {
    const round = record.rounds[r]!;
    for (let m = 0; m < round.matches.length; m++) {
      const { seats: ids, wins: won, draws: drawn = 0, forfeits, scores } = round.matches[m]!;
      const tableSize = ids.length;
      const first = next;
      next += tableSize;
      if (!won) {
        for (let at = first; at < next; at++)
          outcomes[r * size + listed[at]!] = RoundOutcome.unreported;
        continue;
      }
      const standing = standingGames(ids, won, forfeits);
      let played = drawn;
      for (let seat = 0; seat < tableSize; seat++) played += won[seat]!;
      for (let seat = 0; seat < tableSize; seat++) {
        const p = listed[first + seat]!;
        const cell = r * size + p;
        const outcome = seatOutcome(standing, seat);
        if (outcome === RoundOutcome.win) wins[p]!++;
        else if (outcome === RoundOutcome.draw) draws[p]!++;
        outcomes[cell] = outcome;
        seats[cell] = seat;
        tableSizes[cell] = tableSize;
        rounds[p]!++;
        games[p]! += played;
        gamesWon[p]! += won[seat]!;
        if (drawn > 0) gamesDrawn[p]! += drawn;
        if (scores) scored[p]! += scores[seat]!;
        let met = p * mostOpponents + opponentCounts[p]!;
        for (let at = first; at < next; at++)
          if (at !== first + seat) opponents[met++] = listed[at]!;
        opponentCounts[p]! += tableSize - 1;
      }
    }
    const unopposed = round.byes.length + (round.losses?.length ?? 0);
    for (let i = 0; i < unopposed; i++) {
      const p = listed[next++]!;
      const isBye = i < round.byes.length;
      outcomes[r * size + p] = isBye ? RoundOutcome.bye : RoundOutcome.assignedLoss;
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
    outcomes,
    seats,
    tableSizes,
    opponents,
    opponentCounts,
    opponentStride: mostOpponents,
  };
}
