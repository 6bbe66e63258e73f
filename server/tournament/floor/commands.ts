import { z } from 'zod';
import { roundNumber, tableNumber, text } from '../../protocol/fields.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { TIMER_PURPOSES } from '../../protocol/view.ts';
import { command, participant } from '../command.ts';

const ms = z.int().min(-LIMITS.roundLengthMs).max(LIMITS.roundLengthMs);
const atTable = { round: roundNumber, table: tableNumber };

export const floorCommands = [
  command('holdClock', 'organizer', 'Stops the clock.', {}),
  command('startClock', 'organizer', 'Lets a held clock run.', {}),
  command('addTime', 'organizer', 'Adds to the time left, or takes from it.', { ms }),
  command('startTimer', 'organizer', 'Runs the clock between Rounds, until the next one starts.', {
    purpose: z.enum(TIMER_PURPOSES),
    ms: z.int().min(1_000).max(LIMITS.roundLengthMs),
  }),
  command(
    'stopTimer',
    'organizer',
    'Takes the clock that runs between Rounds off the screens.',
    {},
  ),
  command('fixTable', 'organizer', 'Seats a Participant at one table from the next Round on.', {
    participant,
    table: tableNumber.nullable(),
  }),
  command('extendTable', 'judge', "Adds to a table's extra time, or takes from it.", {
    ...atTable,
    ms,
  }),
  command('callJudge', 'participant', "Puts the sender's table in the Judges' queue.", {
    round: roundNumber,
  }),
  command('closeJudgeCall', 'floor', 'A Judge takes a call, or its table withdraws it.', atTable),
  command('announce', 'organizer', 'Shows a message on every screen; null takes it down.', {
    text: text(LIMITS.announcementLength).min(1).nullable(),
  }),
] as const;
