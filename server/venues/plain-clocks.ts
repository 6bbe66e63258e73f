import { z } from 'zod';
import { name, tableNumber } from '../protocol/fields.ts';
import { LIMITS } from '../protocol/limits.ts';
import { refuse } from '../protocol/refusals.ts';
import type { Clock } from '../protocol/view.ts';
import type { PlainClock } from '../protocol/walls.ts';
import { timeLeftMs } from '../tournament/view/progress.ts';
import { freeColour, type Wall } from './walls.ts';

export const clockSettings = z.strictObject({
  name,
  lengthMs: z.int().min(1_000).max(LIMITS.roundLengthMs),
  tables: z
    .strictObject({ firstTable: tableNumber, lastTable: tableNumber })
    .nullable()
    .default(null)
    .describe('The Tournaments on the Wall are kept apart from these tables.'),
});

const ms = z.int().min(-LIMITS.roundLengthMs).max(LIMITS.roundLengthMs);

export const clockStep = z.strictObject({
  run: z.boolean().optional().describe('Lets the clock run, or holds it.'),
  leftMs: ms.optional().describe('Sets the time left.'),
  addMs: ms.optional().describe('Adds to the time left, or takes from it.'),
});

/** Adds a clock, held at its full length, or changes the one that has this id. */
export function withClock(
  wall: Wall,
  id: string,
  settings: z.output<typeof clockSettings>,
): PlainClock[] {
  const { lengthMs, tables } = settings;
  if (tables && tables.lastTable < tables.firstTable) refuse('table-range');
  const full = { heldMs: lengthMs };
  if (!wall.clocks.some((one) => one.id === id))
    return [...wall.clocks, { id, ...settings, colour: freeColour(wall), clock: full }];
  return wall.clocks.map((one) => {
    const isUnused = 'heldMs' in one.clock && one.clock.heldMs === one.lengthMs;
    return one.id === id ? { ...one, ...settings, clock: isUnused ? full : one.clock } : one;
  });
}

export function withStep(
  { clocks }: Wall,
  id: string,
  step: z.output<typeof clockStep>,
  now: number,
): PlainClock[] {
  const before = clocks.find((one) => one.id === id) ?? refuse('not-found');
  const { run = 'endsAt' in before.clock, leftMs = timeLeftMs(before.clock, now) } = step;
  const left = Math.min(leftMs + (step.addMs ?? 0), LIMITS.roundLengthMs);
  const clock: Clock = run ? { endsAt: now + left } : { heldMs: left };
  return clocks.map((one) => (one === before ? { ...one, clock } : one));
}
