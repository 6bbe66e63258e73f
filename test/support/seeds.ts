/** `seeded` spells a Round in the ranks of these standings, and `seed(n)` gives that one's id. */
export function seedsOf(standings) {
  const ranks = standings.map(({ id }) => id);
  return {
    seed: (rank) => ranks[rank - 1],
    seeded: ({ matches }) =>
      matches.map(({ seats }) => seats.map((id) => ranks.indexOf(id) + 1).join('v')).join(' '),
  };
}

/** Gives the ranks in the order of the final places. */
export const byPlace = (standings) =>
  standings.toSorted((a, b) => a.place - b.place).map(({ rank }) => rank);
