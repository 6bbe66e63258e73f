import { tableOf } from '../check-rounds.ts';
import { listedIn, type Match, type ParticipantId, type Play, type Round } from '../play.ts';
import type { TournamentRecord } from '../record.ts';
import { outcome } from '../scoring/outcome.ts';
import { bracketOrder, isKnown, neighbours, seeded, snake, type Places } from './seeding.ts';

/** One Match or Bye of a knockout, played or to come. */
export interface Slot {
  seats: Places;
  table?: number;
  /** Null when nobody advances. */
  advancing: Places[number];
}

/** A cut or a single elimination, followed through the Rounds as they were really played. */
export interface Knockout {
  /** By seed. Anybody put in by hand comes after the original seeds. */
  ids: ParticipantId[];
  /** The Rounds played, then those to come. */
  stages: Slot[][];
  played: Round[];
  isCut: boolean;
  champion?: ParticipantId;
}

/** The field of a system that is fixed at its start, in the order of the list. */
export function startingField({ participants, rounds }: Play): ParticipantId[] {
  const ids = participants.map(({ id }) => id);
  if (!rounds[0]) return ids;
  const started = new Set(listedIn(rounds[0]));
  return ids.filter((id) => started.has(id));
}

function anyOf(places: Places): Places[number] {
  const entrants = places.filter((place) => place !== null);
  if (entrants.length <= 1) return entrants[0] ?? null;
  return {
    best: Math.min(...entrants.map(({ best }) => best)),
    worst: Math.max(...entrants.map(({ worst }) => worst)),
  };
}

function advancingFrom(match: Match, seats: Places, isPod: boolean): Places[number] {
  const outcomes = outcome(match);
  const left = anyOf(seats.filter((_, seat) => outcomes?.[seat] !== 'loss'));
  // A drawn pod goes to its highest seed; a drawn one-on-one Match stays open.
  return left && outcomes && isPod ? seeded(left.best) : left;
}

/**
 * Puts what was played into the slots that were planned. After an edit by hand or a corrected
 * Result the two differ, and a Match takes the slot of the best seed in it who had one.
 */
function fit(played: Slot[], planned: Places[], homes: Map<number, number>): Slot[] {
  const slots: (Slot | undefined)[] = planned.map(() => undefined);
  const moved: Slot[] = [];
  const strays: Slot[] = [];
  for (const slot of played) {
    const home = homes.get(slot.seats[0]!.best);
    if (slot.seats.some((seat) => homes.get(seat!.best) !== home)) moved.push(slot);
    else if (home === undefined || slots[home]) strays.push(slot);
    else slots[home] = slot;
  }
  for (const slot of moved) {
    const seeds = slot.seats.map((seat) => seat!.best).sort((a, b) => a - b);
    const home = seeds
      .map((seed) => homes.get(seed))
      .find((index) => index !== undefined && !slots[index]);
    if (home === undefined) strays.push(slot);
    else slots[home] = slot;
  }
  const fitted = slots.map((slot) => slot ?? strays.shift() ?? { seats: [], advancing: null });
  return [...fitted, ...strays];
}

/** For a record that has been checked. Undefined where it has no cut and is no elimination. */
export function knockoutOf(record: TournamentRecord): Knockout | undefined {
  const { cut, tableSize } = record;
  if (!cut && record.system !== 'single-elimination') return undefined;
  const played = cut?.rounds ?? record.rounds;
  const seeds = cut?.seeds ?? startingField(record);
  const ids = [...new Set([...seeds, ...played.flatMap(listedIn)])];
  const seedOf = new Map(ids.map((id, seed) => [id, seeded(seed)]));
  const isPod = tableSize > 2;
  const plan = (places: Places): Places[] =>
    isPod ? snake(places, tableSize) : neighbours(places);

  const stages: Slot[][] = [];
  let places = bracketOrder(seeds.length);
  const isContested = (): boolean => places.filter((place) => place !== null).length > 1;
  for (let r = 0; r < played.length || isContested(); r++) {
    const planned = isContested() ? plan(places) : [];
    const round = played[r];
    if (round) {
      const homes = new Map<number, number>();
      // Somebody who plays on after losing stands where the winner of their Match would.
      const cameFrom = new Map(stages.at(-1)?.map(({ seats, advancing }) => [advancing, seats]));
      planned.forEach((seats, index) => {
        for (const seat of seats.filter((place) => place !== null)) {
          for (const from of cameFrom.get(seat) ?? [seat]) if (from) homes.set(from.best, index);
        }
      });
      const matches = round.matches.map((match, index): Slot => {
        const seats = match.seats.map((id) => seedOf.get(id)!);
        return {
          seats,
          table: tableOf(match, index),
          advancing: advancingFrom(match, seats, isPod),
        };
      });
      const byes = round.byes.map((id): Slot => ({
        seats: [seedOf.get(id)!],
        advancing: seedOf.get(id)!,
      }));
      stages.push(fit([...matches, ...byes], planned, homes));
    } else {
      stages.push(planned.map((seats) => ({ seats, advancing: anyOf(seats) })));
    }
    places = stages[r]!.map(({ advancing }) => advancing);
  }
  const last = anyOf(places);
  const champion = last && isKnown(last) ? ids[last.best] : undefined;
  return { ids, stages, played, isCut: cut !== undefined, champion };
}
