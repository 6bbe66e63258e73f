import { z } from 'zod';
import { line, participantId } from '../../protocol/fields.ts';
import { settingsSchema } from '../../protocol/settings.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { command } from '../command.ts';

const whose = participantId.optional().describe("For Organizers; else the sender's own.");

const openLists = settingsSchema.shape.openLists;
const phase = z
  .int()
  .min(0)
  .max(LIMITS.phases - 1)
  .optional()
  .describe('The Phase that the deck is played in, from 0; else the one that is played now.');

export const deckCommands = [
  command('registerDeck', 'member', "Registers one of the Account's decks, or a pasted list.", {
    participant: whose,
    phase,
    deck: line(64).min(1).optional(),
    list: z.string().optional(),
    shared: z.boolean().optional().describe('Whether others see it once the Tournament is over.'),
    open: openLists
      .optional()
      .describe('The `openLists` that the player was told of, and so agrees to.'),
  }),
  command(
    'openList',
    'member',
    'Agrees to open lists; `none` takes that back while the list can change.',
    {
      participant: whose,
      to: openLists.describe('The `openLists` that the player was told of.'),
    },
  ),
  command(
    'shareDeck',
    'member',
    'Changes whether others see the list once the Tournament is over.',
    {
      participant: whose,
      phase,
      shared: z.boolean(),
    },
  ),
  command('unregisterDeck', 'member', 'Removes the Registered deck.', {
    participant: whose,
    phase,
  }),
] as const;
