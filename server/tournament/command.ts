// Each feature writes its commands with these helpers.
import { z } from 'zod';
import { line, participantId } from '../protocol/fields.ts';
import { LIMITS } from '../protocol/limits.ts';

const commandId = line(LIMITS.commandIdLength)
  .min(1)
  .optional()
  .describe('A repeat with the same id by the same sender is answered again and applied once.');

type CommandSchema<Type extends string, Shape extends z.ZodRawShape> = z.ZodObject<
  { type: z.ZodLiteral<Type>; id: typeof commandId } & Shape,
  z.core.$strict
>;

/**
 * A Role is the least that a sender must be; each role includes `viewer`, and an Organizer may do
 * what a `judge` may. A `member` is a Participant or an Organizer; on the `floor` are they and the
 * Judges. At the `venue` are Organizers and the screens that were opened by their own link.
 */
export type Role =
  | 'viewer'
  | 'venue'
  | 'account'
  | 'participant'
  | 'member'
  | 'floor'
  | 'judge'
  | 'organizer'
  | 'owner';

const roles = new Map<string, Role>();

export const roleFor = (type: string): Role => roles.get(type)!;

export function command<Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  role: Role,
  description: string,
  shape: Shape,
): CommandSchema<Type, Shape> {
  const schema = z.strictObject({ type: z.literal(type), id: commandId, ...shape });
  roles.set(type, role);
  return schema.meta({ description, 'x-role': role }) as CommandSchema<Type, Shape>;
}

export const participant = participantId;
export const participants = z.array(participantId).max(LIMITS.participants);
export const seats = z.array(participantId).min(2).max(LIMITS.seats);

const games = z.int().min(0).max(99);
export const score = {
  wins: z.array(games).min(2).max(LIMITS.seats).describe('Games won, per Seat.'),
  draws: games.optional().describe('Games drawn.'),
  scores: z.array(z.int().min(0).max(LIMITS.score)).min(2).max(LIMITS.seats).optional(),
};
export const result = { ...score, forfeits: z.array(participantId).max(LIMITS.seats).optional() };
