import { z } from 'zod';
import { doorCommands } from './door/commands.ts';
import { deckCheckCommands } from './deck-checks/commands.ts';
import { coverageCommands } from './coverage/commands.ts';
import { deckCommands } from './decks/commands.ts';
import { divisionCommands } from './divisions/commands.ts';
import { floorCommands } from './floor/commands.ts';
import { judgingCommands } from './judging/commands.ts';
import { penaltyCommands } from './penalties/commands.ts';
import { phaseCommands } from './phases/commands.ts';
import { repairCommands } from './repair/commands.ts';
import { resultCommands } from './results/commands.ts';
import { rosterCommands } from './roster/commands.ts';
import { roundCommands } from './rounds/commands.ts';
import { staffCommands } from './staff/commands.ts';

export const commandSchema = z.discriminatedUnion('type', [
  ...phaseCommands,
  ...staffCommands,
  ...rosterCommands,
  ...doorCommands,
  ...divisionCommands,
  ...deckCommands,
  ...deckCheckCommands,
  ...roundCommands,
  ...resultCommands,
  ...coverageCommands,
  ...repairCommands,
  ...penaltyCommands,
  ...judgingCommands,
  ...floorCommands,
]);

export type Command = z.infer<typeof commandSchema>;
export type CommandType = Command['type'];
export type CommandOf<Type extends CommandType> = Extract<Command, { type: Type }>;
