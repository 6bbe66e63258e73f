import { z } from 'zod';
import { name, text } from '../../protocol/fields.ts';
import { PENALTY_KINDS } from '../../protocol/judging.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { command, participant } from '../command.ts';

const penaltyId = z.int().min(1);
const infraction = name.describe('Any text.');
const penalty = z.enum(PENALTY_KINDS).describe('One that the Game has.');
const note = text(LIMITS.noteLength).optional().describe('The player reads it too.');

const timing = {
  nextMatch: z
    .boolean()
    .optional()
    .describe('Lets a Game Loss or a Match Loss pass over the Match that is being played.'),
  atOnce: z
    .boolean()
    .optional()
    .describe(
      "Whether a Game Loss is given together with its table's last one. By default it is within two minutes of that.",
    ),
};

export const penaltyCommands = [
  command('issuePenalty', 'judge', 'Gives a penalty, and applies it to the Match.', {
    participant,
    infraction,
    penalty,
    note,
    ...timing,
  }),
  command('amendPenalty', 'judge', 'Changes a penalty, and what it did to the Match.', {
    penaltyId,
    infraction: infraction.optional(),
    penalty: penalty.optional(),
    note,
    ...timing,
  }),
  command('withdrawPenalty', 'judge', 'Removes a penalty, and what it did to the running Round.', {
    penaltyId,
  }),
] as const;
