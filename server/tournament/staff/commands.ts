import { z } from 'zod';
import { username } from '../../protocol/fields.ts';
import { command } from '../command.ts';

export const staffCommands = [
  command('addCoOrganizer', 'organizer', 'Lets an Account run the Tournament too.', { username }),
  command('removeCoOrganizer', 'owner', 'Removes a Co-organizer.', { username }),
  command('stopOrganizing', 'organizer', 'A Co-organizer leaves.', {}),
  command('offerHandover', 'owner', 'Offers the Tournament to an Account.', { username }),
  command('withdrawHandover', 'owner', 'Withdraws the offer.', {}),
  command('answerHandover', 'account', 'Accepts or declines the offer.', { accept: z.boolean() }),
  command('addJudge', 'organizer', 'Lets an Account set Results, extensions and penalties.', {
    username,
  }),
  command('removeJudge', 'organizer', 'Removes a Judge.', { username }),
  command(
    'replaceLink',
    'organizer',
    'Ends the share link or the venue link and makes a new one.',
    {
      link: z.enum(['share', 'venue']),
    },
  ),
] as const;
