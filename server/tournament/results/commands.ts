import { z } from 'zod';
import { roundNumber, tableNumber } from '../../protocol/fields.ts';
import { command, result, score, seats } from '../command.ts';

const expectedSeats = seats
  .optional()
  .describe('Refuses if the Match has other Seats, as after a repair.');

const seenReport = z
  .strictObject(score)
  .optional()
  .describe('The report that this answers. Refuses if it has been changed or cleared since.');

export const resultCommands = [
  command(
    'reportResult',
    'participant',
    "Reports the sender's Match; a second report confirms or disputes.",
    {
      round: roundNumber,
      table: tableNumber.optional(),
      seats: expectedSeats,
      seen: seenReport,
      ...score,
    },
  ),
  command(
    'disputeResult',
    'participant',
    "Disputes the Result of the sender's Match without naming another.",
    {
      round: roundNumber,
      seats: expectedSeats,
      seen: seenReport,
    },
  ),
  command('setResult', 'judge', 'Sets or corrects any Result; final for Participants.', {
    round: roundNumber,
    table: tableNumber,
    seats: expectedSeats,
    ...result,
  }),
  command('clearResult', 'judge', 'Makes a Match of the running Round unreported again.', {
    round: roundNumber,
    table: tableNumber,
  }),
] as const;
