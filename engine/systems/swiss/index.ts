import type { Pairer, Pool, System, Tables } from '../system.ts';

/** The last Seat has the Bye, or an earlier one where that spares somebody a second Bye. */
function withoutBye(seats: number[], pairer: Pairer): number[] {
  const bye = seats.reduce((last, p) => (pairer.byesOf(p) <= pairer.byesOf(last) ? p : last));
  return seats.filter((p) => p !== bye);
}

/** A draft opens with each drafter against the one opposite, who has seen the fewest of their picks. */
function acrossTheTable(pool: Pool, pairer: Pairer): Tables {
  const tables: number[][] = [];
  for (const present of pairer.drafters(pool)) {
    const seats = present.length % 2 === 0 ? present : withoutBye(present, pairer);
    const half = seats.length / 2;
    for (let seat = 0; seat < half; seat++) tables.push([seats[seat]!, seats[seat + half]!]);
  }
  const players = pairer.players(pool);
  if (players.length === 2 * tables.length) return { tables, byes: [] };
  const paired = new Set(tables.flat());
  const rest = pairer.byPoints(
    pool,
    players.filter((p) => !paired.has(p)),
  );
  return { tables: tables.concat(rest.tables), byes: rest.byes };
}

export const swiss: System = {
  allows: {
    pods: true,
    draws: true,
    latecomers: true,
    repairs: true,
    edits: true,
    pools: ['draft', 'flights', 'groups'],
    thirdPlace: false,
  },
  isOver: ({ phase, rounds = Infinity }) => phase.played.length >= rounds,
  pair(pool, pairer) {
    const opensDraft = pool.phase.played.length === 0 && pool.draftTables.length > 0;
    return opensDraft && pool.play.tableSize === 2
      ? acrossTheTable(pool, pairer)
      : pairer.byPoints(pool, pairer.players(pool));
  },
};
