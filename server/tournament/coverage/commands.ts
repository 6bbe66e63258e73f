import { roundNumber, tableNumber } from '../../protocol/fields.ts';
import { command, score } from '../command.ts';

export const coverageCommands = [
  command('featureMatch', 'organizer', "Makes a table the Round's feature Match; null ends that.", {
    round: roundNumber,
    table: tableNumber.nullable(),
    games: score.wins.optional().describe('Games won so far, per Seat. They are no Result.'),
  }),
] as const;
