import { z } from 'zod';
import { line, name } from '../../protocol/fields.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { command, participant, participants } from '../command.ts';

const tickets = z.array(z.int()).min(1).max(LIMITS.participants);

export const doorCommands = [
  command('leaveWaitingList', 'viewer', 'The sender gives up their place in the queue.', {}),
  command('admitWaiting', 'organizer', 'Makes Participants of them, also over the limit.', {
    tickets,
  }),
  command('removeWaiting', 'organizer', 'Takes those who are still on it off the waiting list.', {
    tickets,
  }),
  command('checkIn', 'participant', 'The sender checks in, by the code on the venue screen.', {
    code: line(40),
  }),
  command('setCheckedIn', 'organizer', 'Marks Participants as here, or as not here.', {
    participants: participants.min(1),
    checkedIn: z.boolean(),
  }),
  command(
    'addRegulars',
    'organizer',
    "Adds an earlier Tournament's Guests. Their phones act for them here too, if this Owner organizes that one.",
    {
      tournament: z.string().regex(/^\w{1,20}$/, 'is not a Tournament id'),
      regulars: z
        .array(z.strictObject({ participant, name, hasPhone: z.boolean().optional() }))
        .min(1)
        .max(LIMITS.participants),
    },
  ),
] as const;
