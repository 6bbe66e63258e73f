import { z } from 'zod';
import { participantId } from '../../protocol/fields.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { settingsSchema } from '../../protocol/settings.ts';
import { command } from '../command.ts';

export const phaseCommands = [
  command('updateSettings', 'organizer', 'Changes the named settings.', {
    settings: settingsSchema.partial(),
  }),
  command('finishTournament', 'organizer', 'Finishes ahead of plan, between Rounds.', {}),
  command('cancelTournament', 'organizer', 'Cancels; the Rounds so far stay visible.', {}),
  command('reopenTournament', 'organizer', 'Undoes cancelling, or finishing ahead of plan.', {}),
  command('deleteTournament', 'owner', 'Deletes the Tournament for good.', {}),
  command('postPools', 'organizer', "Shows the previewed Phase's Pools, such as a draft's Seats.", {
    preview: z.int().optional().describe('Refuses if the preview has another revision.'),
  }),
  command('swapInPools', 'organizer', 'Two Participants change places in the previewed Pools.', {
    participants: z.tuple([participantId, participantId]),
  }),
  command('resizePools', 'organizer', 'Seats the previewed draft anew, in pods of these sizes.', {
    sizes: z
      .array(z.int().min(2).max(LIMITS.participants))
      .min(1)
      .max(LIMITS.participants / 2),
  }),
] as const;
