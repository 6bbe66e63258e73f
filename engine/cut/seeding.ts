/** Who comes into a Round: a seed from 0, or the winner of a Match between `best` and `worst`. */
export interface Entrant {
  best: number;
  worst: number;
}

/** A place in the bracket is null when nobody comes from it. */
export type Places = (Entrant | null)[];

export const isKnown = ({ best, worst }: Entrant): boolean => best === worst;

export const seeded = (seed: number): Entrant => ({ best: seed, worst: seed });

/** Seeds in bracket order, so that the best meet last: 1, 8, 4, 5, 2, 7, 3, 6. */
export function bracketOrder(size: number): Places {
  let order = [0];
  while (order.length < size) {
    const last = 2 * order.length - 1;
    order = order.flatMap((seed) => [seed, last - seed]);
  }
  return order.map((seed) => (seed < size ? seeded(seed) : null));
}

/** One-on-one, neighbours meet. Forfeits can leave a Round of Byes alone, which is skipped. */
export function neighbours(places: Places): Places[] {
  const slots: Places[] = [];
  for (let i = 0; i < places.length; i += 2) slots.push([places[i]!, places[i + 1] ?? null]);
  if (slots.length === 1 || slots.some(([a, b]) => a && b)) return slots;
  return neighbours(slots.map(([a, b]) => a ?? b ?? null));
}

/** Pods are dealt afresh each Round, as a snake. The top seeds sit out until the rest fit. */
export function snake(places: Places, tableSize: number): Places[] {
  const entrants = places.filter((place) => place !== null).sort((a, b) => a.best - b.best);
  let remaining = 1;
  while (remaining * tableSize < entrants.length) remaining *= tableSize;
  const podCount = Math.ceil((entrants.length - remaining) / (tableSize - 1));
  const byes = remaining - podCount;

  const open = entrants.filter((entrant) => !isKnown(entrant));
  const pods = Array.from({ length: podCount }, (): Places => []);
  const slots = [...Array.from({ length: byes }, (): Places => []), ...pods];
  entrants.forEach((entrant, i) => {
    // Until the Matches around their seed are decided, a winner's pod is not known.
    const mayMove =
      slots.length > 1 &&
      open.some(({ best, worst }) => best < entrant.best && entrant.best < worst);
    const turn = (i - byes) % (2 * podCount);
    const slot = i < byes ? slots[i] : pods[Math.min(turn, 2 * podCount - 1 - turn)];
    slot!.push(mayMove ? { best: entrant.best, worst: Infinity } : entrant);
  });
  return slots;
}
