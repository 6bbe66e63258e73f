// Follows a graph through the Rounds as they were really played.
import { tableOf } from '../../check-rounds.ts';
import type { Match, ParticipantId, Round } from '../../play.ts';
import { seatOutcome, standingGames } from '../../scoring/outcome.ts';
import { RoundOutcome } from '../../scoring/ruleset.ts';
import { fit } from './fit.ts';
import {
  anyOf,
  isContested,
  isKnown,
  seeded,
  slotOf,
  type Entrant,
  type Graph,
  type Slot,
} from './slots.ts';

export interface Walked {
  /** The players are listed by seed. Anybody put in by hand comes after the original seeds. */
  ids: ParticipantId[];
  /** The Rounds played come first, and then those to come. */
  rounds: Slot[][];
  playedCount: number;
  champion?: ParticipantId;
}

function playedMatch(match: Match, index: number, seats: Entrant[], isPod: boolean): Slot {
  const slot = slotOf(seats);
  slot.table = tableOf(match, index);
  slot.number = match.slot;
  const games = match.wins && standingGames(match.seats, match.wins, match.forfeits);
  const left = anyOf(
    games ? seats.filter((_, seat) => seatOutcome(games, seat) !== RoundOutcome.loss) : seats,
  );
  // A drawn pod goes to its highest seed; a drawn one-on-one Match stays open.
  const winner = (slot.winner = left && games && isPod ? seeded(left.best) : left);
  slot.loser =
    winner && isKnown(winner) ? anyOf(seats.filter(({ best }) => best !== winner.best)) : winner;
  return slot;
}

function playedBye(entrant: Entrant): Slot {
  const slot = slotOf([entrant]);
  slot.winner = entrant;
  return slot;
}

function foresee(slot: Slot, isSkipped: boolean): void {
  slot.winner = isSkipped ? (slot.seats.find(Boolean) ?? null) : anyOf(slot.seats);
  slot.loser = !isSkipped && isContested(slot) ? slot.winner : null;
}

/**
 * Forfeits can leave a Round with nothing but Byes, which is not played. If the next Round in the
 * record names its slots, they decide this, whatever has been corrected since.
 */
function skips(planned: Slot[], next: Round | undefined, first: number): boolean {
  if (planned.length === 0) return false;
  const named = next?.matches.find(({ slot }) => slot !== undefined)?.slot;
  return named === undefined ? !planned.some(isContested) : named >= first + planned.length;
}

export function walk(
  graph: Graph,
  seeds: ParticipantId[],
  played: Round[],
  isPod: boolean,
): Walked {
  const ids = seeds.slice();
  const entrants = new Map<ParticipantId, Entrant>();
  if (played.length > 0) ids.forEach((id, seed) => entrants.set(id, seeded(seed)));
  const entrantOf = (id: ParticipantId): Entrant =>
    entrants.get(id) ?? entrants.set(id, seeded(ids.push(id) - 1)).get(id)!;

  const latest = new Array<Slot | undefined>(ids.length).fill(undefined);
  function play({ matches, byes }: Round, planned: Slot[], first: number): Slot[] {
    const slots = matches.map((match, i) =>
      playedMatch(match, i, match.seats.map(entrantOf), isPod),
    );
    for (const id of byes) slots.push(playedBye(entrantOf(id)));
    for (const slot of slots) {
      for (const seat of slot.seats) {
        const before = latest[seat!.best];
        if (before) before.playedOn |= 1 << before.seats.indexOf(seat);
        latest[seat!.best] = slot;
      }
    }
    return fit(slots, planned, first, ids.length);
  }

  const all: Slot[][] = [];
  const rounds: Slot[][] = [];
  for (let first = 0; ; first += all.at(-1)!.length) {
    const planned = graph(all);
    const round = played[rounds.length];
    if (planned.length === 0 && !round) break;
    const isSkipped = skips(planned, round, first);
    const slots = round && !isSkipped ? play(round, planned, first) : planned;
    for (let i = 0; i < slots.length; i++) {
      const slot = slots[i]!;
      if (slots === planned) foresee(slot, isSkipped);
      slot.number = first + i;
      if (!isSkipped) slot.round = rounds.length;
    }
    all.push(slots);
    if (!isSkipped) rounds.push(slots);
  }
  const last = all.at(-1)?.[0]?.winner;
  const champion = last && isKnown(last) ? ids[last.best] : undefined;
  return { ids, rounds, playedCount: played.length, champion };
}
