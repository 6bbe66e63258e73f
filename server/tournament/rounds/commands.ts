import { z } from 'zod';
import { participantId, roundNumber } from '../../protocol/fields.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { command, participants, result, seats } from '../command.ts';

const expectedRound = roundNumber.optional().describe('Refuses if another Round is the latest.');

export const roundCommands = [
  command(
    'pairRound',
    'organizer',
    'Pairs the next Round as a preview, in the next Phase where that is due.',
    {
      again: z
        .boolean()
        .optional()
        .describe('Draws afresh, in place of an open preview or a Round that was taken back.'),
    },
  ),
  command('swapInPreview', 'organizer', 'Two Participants change places in the preview.', {
    participants: z.tuple([participantId, participantId]),
  }),
  command('editPreview', 'organizer', 'Replaces the whole preview; everybody appears once.', {
    matches: z.array(z.strictObject({ seats })).max(LIMITS.participants),
    byes: participants,
  }),
  command(
    'repairPreview',
    'organizer',
    'Mends a stale preview, moving as few tables as keeps the points close.',
    {},
  ),
  command('discardPreview', 'organizer', 'Discards the preview.', {}),
  command('startRound', 'organizer', 'Posts the previewed pairings and starts the clock.', {
    holdClock: z.boolean().optional(),
    preview: z.int().optional().describe('Refuses if the preview has another revision.'),
  }),
  command('enterRound', 'organizer', 'Adds a whole Round that was played on paper.', {
    round: roundNumber.optional().describe('Refuses unless this is the next Round.'),
    matches: z.array(z.strictObject({ seats, ...result })).max(LIMITS.participants),
    byes: participants,
  }),
  command('endRound', 'organizer', 'Ends the Round once every Match has an undisputed Result.', {
    round: expectedRound,
    pairNext: z.boolean().optional(),
  }),
  command(
    'takeBackRound',
    'organizer',
    'An ended Round runs again; a running one, or posted Pools, are a preview again.',
    {
      round: expectedRound,
      results: z.int().optional().describe('Confirms how many Results are set aside.'),
    },
  ),
] as const;
