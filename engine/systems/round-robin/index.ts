import type { ParticipantId, Seating } from '../../play.ts';
import { startingField, type Pool, type System } from '../system.ts';

export const roundRobinRounds = (size: number): number => Math.max(1, size - 1 + (size % 2));

/** The schedule is fixed at the start. In an odd field one latecomer can take the Bye's place. */
function scheduled(pool: Pool): ParticipantId[] {
  const ids = startingField(pool);
  if (pool.members || ids.length % 2 === 0) return ids;
  const started = new Set(ids);
  const late = pool.play.participants.find(({ id, absent }) => !absent && !started.has(id));
  return late ? [...ids, late.id] : ids;
}

/** Gives one Round of the Berger tables. `round` counts from 0. */
function bergerRound(ids: ParticipantId[], round: number): Seating {
  const half = Math.ceil(ids.length / 2);
  const circle = 2 * half - 1;
  const around = (offset: number): ParticipantId => ids[(round * half + offset + circle) % circle]!;
  const seating: Seating = { matches: [], byes: [] };
  if (ids.length === 0) return seating;
  const fixed = ids[circle];
  if (fixed === undefined) seating.byes.push(around(0));
  else seating.matches.push({ seats: round % 2 === 0 ? [around(0), fixed] : [fixed, around(0)] });
  for (let i = 1; i < half; i++) seating.matches.push({ seats: [around(i), around(-i)] });
  return seating;
}

export const roundRobin: System = {
  allows: {
    pods: false,
    draws: true,
    latecomers: false,
    repairs: false,
    edits: false,
    pools: ['flights', 'groups'],
    thirdPlace: false,
  },
  headToHead: true,
  roundsFor: roundRobinRounds,
  isOver: (pool) => pool.phase.played.length >= roundRobinRounds(startingField(pool).length),
  pair: (pool, pairer) => pairer.asSeated(bergerRound(scheduled(pool), pool.phase.played.length)),
  field: scheduled,
  due: scheduled,
};
