import { z } from 'zod';
import { roundNumber, tableNumber } from '../../protocol/fields.ts';
import { command } from '../command.ts';

const check = z.int().min(1).describe('The `version` that `pickDeckCheck` answered with.');

export const deckCheckCommands = [
  command('pickDeckCheck', 'judge', 'Picks a table for a deck check.', {
    round: roundNumber,
    table: tableNumber.optional().describe('Where absent, one is drawn among the least checked.'),
  }),
  command('startDeckCheck', 'judge', "Starts the check's timer, as the decks are taken.", {
    check,
  }),
  command('endDeckCheck', 'judge', "Gives the table the check's time and three minutes.", {
    check,
  }),
  command('cancelDeckCheck', 'judge', 'Takes a check back, with any extra time that it gave.', {
    check,
  }),
] as const;
