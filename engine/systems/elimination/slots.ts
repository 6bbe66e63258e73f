// An elimination is a graph of slots. Each Seat of a slot is fed by a seed, a winner or a loser.
// A large bracket has tens of thousands of both, so each kind is made in one place and one shape.
import type { Side } from '../system.ts';

/**
 * An Entrant comes into a slot. It is a seed, from 0, or somebody yet to be decided whose seed lies
 * between `best` and `worst`.
 */
export interface Entrant {
  best: number;
  worst: number;
  /** `from` is undefined for a seed, which comes from no earlier slot. */
  from: Slot | undefined;
  as: 'winner' | 'loser';
}

/** A Seat is null when nobody comes into it. */
export type Seats = (Entrant | null)[];

/** A Slot is one Match or Bye, played or to come. */
export interface Slot {
  seats: Seats;
  side: Side | undefined;
  /**
   * `fed` holds the Seats as the graph fed them. An edit by hand or a correction makes `seats`
   * differ.
   */
  fed: Seats;
  /** The number counts from 0 through the whole graph. */
  number: number | undefined;
  /**
   * The Round counts from 0. It is undefined for a Round that is skipped because nobody has an
   * opponent.
   */
  round: number | undefined;
  table: number | undefined;
  winner: Entrant | null;
  loser: Entrant | null;
  /** `playedOn` has a bit for each Seat whose player has played a later Round. */
  playedOn: number;
}

/** Gives the slots of the Round after `earlier`, or none once the graph has ended. */
export type Graph = (earlier: Slot[][]) => Slot[];

export const between = (
  best: number,
  worst: number,
  from?: Slot,
  as: Entrant['as'] = 'winner',
): Entrant => ({ best, worst, from, as });

export const seeded = (seed: number): Entrant => between(seed, seed);

export const slotOf = (seats: Seats, side?: Side): Slot => ({
  seats,
  side,
  fed: seats,
  number: undefined,
  round: undefined,
  table: undefined,
  winner: null,
  loser: null,
  playedOn: 0,
});

export const isKnown = ({ best, worst }: Entrant): boolean => best === worst;

export const entrantsIn = (seats: Seats): Entrant[] =>
  seats.includes(null) ? seats.filter((seat) => seat !== null) : (seats as Entrant[]);

export function isContested({ seats }: Slot): boolean {
  let count = 0;
  for (const seat of seats) if (seat) count++;
  return count > 1;
}

export function anyOf(seats: Seats): Entrant | null {
  let any: Entrant | null = null;
  for (const seat of seats) {
    if (!seat) continue;
    any = any ? between(Math.min(any.best, seat.best), Math.max(any.worst, seat.worst)) : seat;
  }
  return any;
}

function leaving(slot: Slot | undefined, as: Entrant['as']): Entrant | null {
  let entrant = as === 'winner' ? slot?.winner : slot?.loser;
  if (!slot || !entrant || slot.round === undefined) return entrant ?? null;
  // After a late correction, whoever has already gone on stays there, and the other takes this way.
  if (slot.playedOn !== 0) {
    const { best } = entrant;
    const waiting = slot.seats.filter((_, seat) => (slot.playedOn & (1 << seat)) === 0);
    if (!waiting.some((seat) => seat?.best === best)) entrant = waiting[0];
  }
  return entrant ? between(entrant.best, entrant.worst, slot, as) : null;
}

export const winnerOf = (slot: Slot | undefined): Entrant | null => leaving(slot, 'winner');

export const loserOf = (slot: Slot | undefined): Entrant | null => leaving(slot, 'loser');

export function neighbours(seats: Seats, side?: Side): Slot[] {
  const slots: Slot[] = [];
  for (let i = 0; i < seats.length; i += 2)
    slots.push(slotOf([seats[i]!, seats[i + 1] ?? null], side));
  return slots;
}
