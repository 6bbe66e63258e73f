import { between, entrantsIn, slotOf, winnerOf, type Graph, type Seats } from './slots.ts';

/** The top seeds sit out until the rest fit, and those are dealt to the pods back and forth. */
function snake(seats: Seats, tableSize: number): Seats[] {
  const entrants = entrantsIn(seats).toSorted((a, b) => a.best - b.best);
  if (entrants.length <= 1) return [entrants];
  let remaining = 1;
  while (remaining * tableSize < entrants.length) remaining *= tableSize;
  const podCount = Math.ceil((entrants.length - remaining) / (tableSize - 1));
  const byes = remaining - podCount;

  const pods = Array.from({ length: podCount }, (): Seats => []);
  const slots = [...Array.from({ length: byes }, (): Seats => []), ...pods];
  let worstAbove = -1;
  entrants.forEach((entrant, i) => {
    // Until the Matches around their seed are decided, a winner's pod is not known.
    const mayMove = slots.length > 1 && entrant.best < worstAbove;
    worstAbove = Math.max(worstAbove, entrant.worst);
    const turn = (i - byes) % (2 * podCount);
    const slot = i < byes ? slots[i] : pods[Math.min(turn, 2 * podCount - 1 - turn)];
    slot!.push(mayMove ? between(entrant.best, Infinity) : entrant);
  });
  return slots;
}

/** Pods are dealt afresh each Round, by the seeds of those who are left. */
export const podGraph =
  (seeds: Seats, tableSize: number): Graph =>
  (earlier) => {
    const last = earlier.at(-1);
    if (last && last.length <= 1) return [];
    return snake(last?.map(winnerOf) ?? seeds, tableSize).map((seats) => slotOf(seats));
  };
