import { z } from 'zod';
import { LIMITS } from '../../protocol/limits.ts';
import { name } from '../../protocol/fields.ts';
import { command, participants } from '../command.ts';

/** These fields place whoever is added or edited. */
export const placing = {
  division: name.optional(),
  birthYear: z
    .int()
    .min(LIMITS.earliestBirthYear)
    .optional()
    .describe('For Staff only. It gives the Division among Juniors, Seniors and Masters.'),
};

export const divisionCommands = [
  command('setDivision', 'organizer', 'Puts many Participants into one Division, or into none.', {
    participants: participants.min(1),
    division: name.nullable(),
  }),
] as const;
