import { z } from 'zod';
import { participantId, roundNumber, tableNumber } from '../../protocol/fields.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { command, participant } from '../command.ts';

const inRound = { round: roundNumber, participant };

export const repairCommands = [
  command('proposeRepair', 'organizer', 'Proposes the least change that mends the running Round.', {
    round: roundNumber,
    tables: z
      .array(tableNumber)
      .max(LIMITS.tablesToPairAnew)
      .optional()
      .describe('To pair anew in any case. A win by a no-show is then given up.'),
    keep: z
      .array(tableNumber)
      .max(LIMITS.participants)
      .optional()
      .describe('To leave as they are. By default, those where somebody has dropped but plays on.'),
  }),
  command('swapInRepair', 'organizer', 'Two Participants change places in the proposed repair.', {
    participants: z.tuple([participantId, participantId]),
  }),
  command('applyRepair', 'organizer', 'Posts the proposed repair.', {
    repair: z.int().optional().describe('Refuses if the proposal has another revision.'),
  }),
  command('discardRepair', 'organizer', 'Discards the proposed repair.', {}),
  command(
    'markNoShow',
    'organizer',
    'Gives somebody a loss in the running Round, and drops them.',
    inRound,
  ),
  command(
    'letPlay',
    'organizer',
    'Undoes a no-show or sitting out. If a Seat is needed, proposes a repair.',
    inRound,
  ),
  command('disqualify', 'organizer', 'Drops somebody and ranks them last, or undoes the ranking.', {
    participant,
    disqualified: z.boolean(),
  }),
] as const;
