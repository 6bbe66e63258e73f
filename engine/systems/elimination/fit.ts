// Puts what was played into the slots that were planned. After an edit by hand or a corrected
// Result the two differ, and a Match takes the slot of the best seed in it who had one.
import { column } from '../../columns.ts';
import { entrantsIn, isKnown, slotOf, type Slot } from './slots.ts';

const NONE = -1;

/**
 * Returns each seed's slot. Somebody who plays on after losing stands where their Match's winner
 * would.
 */
function homesIn(planned: Slot[], size: number): Int32Array {
  const homes = column(Int32Array, size).fill(NONE);
  for (let index = 0; index < planned.length; index++) {
    for (const seat of planned[index]!.seats) {
      if (!seat) continue;
      if (seat.from) {
        for (const before of seat.from.seats)
          if (before && homes[before.best] === NONE) homes[before.best] = index;
      }
      if (isKnown(seat)) homes[seat.best] = index;
    }
  }
  return homes;
}

function sharedHome({ seats }: Slot, homes: Int32Array): number {
  const home = homes[seats[0]!.best]!;
  for (const seat of seats) if (homes[seat!.best] !== home) return NONE;
  return home;
}

/** `first` is the number of the first planned slot, and `size` the count of all seeds. */
export function fit(played: Slot[], planned: Slot[], first: number, size: number): Slot[] {
  const homes = homesIn(planned, size);
  const taken = new Array<Slot | undefined>(planned.length).fill(undefined);
  function takes(one: Slot, index: number): boolean {
    if (index < 0 || index >= taken.length || taken[index]) return false;
    taken[index] = one;
    return true;
  }
  const homesOf = ({ seats }: Slot): number[] =>
    entrantsIn(seats)
      .toSorted((a, b) => a.best - b.best)
      .map(({ best }) => homes[best]!);

  let strays = played
    .filter(
      (one) => !takes(one, one.number === undefined ? sharedHome(one, homes) : one.number - first),
    )
    .filter((one) => !homesOf(one).some((home) => takes(one, home)));
  if (strays.length > 0) {
    const sizeOf = (i: number): number => entrantsIn(planned[i]!.seats).length;
    const free = [...planned.keys()].filter((i) => !taken[i]).sort((a, b) => sizeOf(b) - sizeOf(a));
    strays = strays.filter((one, i) => !takes(one, free[i] ?? NONE));
  }
  return taken.concat(strays).map((one = slotOf([]), i) => {
    one.side = planned[i]?.side;
    one.fed = planned[i]?.seats ?? [];
    return one;
  });
}
