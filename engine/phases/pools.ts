// Splits a Phase into the Pools that its system pairs, each by itself.
import { tableOf } from '../check-rounds.ts';
import type { ParticipantId, Play, Round } from '../play.ts';
import type { PhaseInPlay, Pool } from '../systems/system.ts';

export const hasGroups = ({ pools, opening }: PhaseInPlay): boolean =>
  typeof pools === 'object' && opening.pools !== undefined;

/**
 * Returns the index of each Participant's Pool. A latecomer belongs to the Pool of their first
 * opponent.
 */
export function poolIndexes({ opening, played }: PhaseInPlay): Map<ParticipantId, number> {
  const indexes = new Map<ParticipantId, number>();
  opening.pools?.forEach((ids, index) => ids.forEach((id) => indexes.set(id, index)));
  for (const { matches } of played) {
    for (const { seats } of matches) {
      if (seats.every((id) => indexes.has(id))) continue;
      const index = seats.map((id) => indexes.get(id)).find((known) => known !== undefined);
      if (index !== undefined) for (const id of seats) indexes.set(id, indexes.get(id) ?? index);
    }
  }
  return indexes;
}

function partsOf(rounds: Round[], indexes: Map<ParticipantId, number>): Round[][] {
  const parts: Round[][] = [];
  for (const round of rounds) {
    const own: Round[] = [];
    const partFor = (id: ParticipantId): Round =>
      (own[indexes.get(id) ?? 0] ??= { matches: [], byes: [] });
    round.matches.forEach((match, i) => {
      const numbered = Object.assign({}, match, { table: tableOf(match, i) });
      partFor(match.seats[0]!).matches.push(numbered);
    });
    for (const id of round.byes) partFor(id).byes.push(id);
    own.forEach((part, index) => (parts[index] ??= []).push(part));
  }
  return parts;
}

/**
 * The Pools of one Phase share these values, which are worked out only once a system asks for them.
 */
interface Shared {
  parts?: Round[][];
  seeds?: Map<ParticipantId, number>;
}

/**
 * This is a class because a large Tournament has over a thousand Pools, and getters are slow to
 * make one by one.
 */
class ListedPool implements Pool {
  readonly play: Play;
  readonly phase: PhaseInPlay;
  readonly index: number;
  readonly rounds: number | undefined;
  private readonly shared: Shared;

  constructor(play: Play, phase: PhaseInPlay, index: number, shared: Shared) {
    const own = phase.opening.poolRounds?.[index];
    this.play = play;
    this.phase = phase;
    this.index = index;
    this.rounds = own ? Math.min(own, phase.rounds ?? Infinity) : phase.rounds;
    this.shared = shared;
  }

  get members(): ParticipantId[] {
    const { pools, entrants } = this.phase.opening;
    const ids = pools![this.index]!;
    if (this.phase.pools !== 'draft' || !entrants) return ids;
    const seeds = (this.shared.seeds ??= new Map(entrants.map((id, seed) => [id, seed])));
    return ids.toSorted((a, b) => seeds.get(a)! - seeds.get(b)!);
  }

  get draftTables(): ParticipantId[][] {
    return this.phase.pools === 'draft' ? [this.phase.opening.pools![this.index]!] : [];
  }

  get played(): Round[] {
    const { phase, shared } = this;
    return (shared.parts ??= partsOf(phase.played, poolIndexes(phase)))[this.index] ?? [];
  }
}

function split(play: Play, phase: PhaseInPlay): Pool[] {
  const { entrants, pools = [] } = phase.opening;
  if (pools.length > 0 && !phase.acrossPools) {
    const shared: Shared = {};
    return pools.map((_, index) => new ListedPool(play, phase, index, shared));
  }
  const { rounds, played } = phase;
  const draftTables = phase.pools === 'draft' ? pools : [];
  return [{ play, phase, index: 0, members: entrants, draftTables, rounds, played }];
}

/** Gives the same Pools for the same Phase, so that a system can remember what it has worked out. */
export const poolsOf = (play: Play, phase: PhaseInPlay): Pool[] =>
  (phase.knownPools ??= split(play, phase));
