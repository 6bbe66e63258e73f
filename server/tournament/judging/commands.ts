import { z } from 'zod';
import { line, name, roundNumber, tableNumber, text, username } from '../../protocol/fields.ts';
import { TABLE_STATES } from '../../protocol/judging.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { command, participant } from '../command.ts';

export const judgingCommands = [
  command('addNote', 'judge', 'Notes something about a Participant, for Staff.', {
    participant,
    text: text(LIMITS.noteLength).min(1),
  }),
  command('removeNote', 'judge', 'Removes a note.', { noteId: z.int().min(1) }),
  command('markTable', 'judge', "Says what a Judge sees at a table, or that they're watching it.", {
    round: roundNumber,
    table: tableNumber,
    state: z.enum(TABLE_STATES).nullable(),
    insteadOf: username.optional().describe('Needed to overrule the Judge who is watching it.'),
  }),
  command('seatMeeting', 'organizer', 'Seats everybody by name for the player meeting.', {
    byLastName: z.boolean().optional(),
    latecomers: z.boolean().optional().describe('Seats only those without a table, at the end.'),
  }),
  command('endMeeting', 'organizer', "Takes the player meeting's seating down.", {}),
  command(
    'setIdentity',
    'floor',
    "Gives a real name for this event, or a publisher's player id. A player may give their own before Round 1.",
    {
      participant,
      realName: name.nullable().optional().describe('It stands for the username, for all to see.'),
      playerId: line(LIMITS.playerIdLength)
        .min(1)
        .nullable()
        .optional()
        .describe('For Staff only.'),
    },
  ),
] as const;
