import { z } from 'zod';
import { line, name, roundNumber, username } from '../../protocol/fields.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { placing } from '../divisions/commands.ts';
import { command, participant, participants } from '../command.ts';

// Senders without a sign-in cannot be told apart, and the answers to `joinAsGuest` and `claimGuest`
// hold a personal key, so their ids must be secret.
const secretCommandId = line(LIMITS.commandIdLength)
  .min(20)
  .optional()
  .describe('Random, so nobody can guess it.');

export const rosterCommands = [
  command('addGuests', 'organizer', 'Adds Guests by name.', {
    names: z.array(name).min(1).max(LIMITS.participants),
    division: placing.division,
  }),
  command('addAccounts', 'organizer', 'Adds Accounts as Participants.', {
    usernames: z.array(username).min(1).max(LIMITS.participants),
  }),
  command(
    'editParticipant',
    'organizer',
    "Changes a Guest's name, a Division, a year of birth, a group or a team's members.",
    {
      participant,
      name: name.optional(),
      division: name.nullable().optional(),
      birthYear: placing.birthYear.nullable(),
      group: name.nullable().optional(),
      members: z.array(name).max(LIMITS.teamMembers).optional(),
    },
  ),
  command('removeParticipant', 'organizer', 'Removes somebody who has not been in a Round.', {
    participant,
  }),
  command(
    'removeParticipants',
    'organizer',
    'Removes many who have not been in a Round, and passes over those who are gone already.',
    { participants: participants.min(1) },
  ),
  command('dropParticipant', 'organizer', 'Drops a Participant.', { participant }),
  command('reinstateParticipant', 'organizer', 'Undoes a Drop, and a disqualification.', {
    participant,
  }),
  command('dropParticipants', 'organizer', 'Drops many, once a Round has started.', {
    participants: participants.min(1),
  }),
  command('reinstateParticipants', 'organizer', 'Undoes many Drops, but no disqualification.', {
    participants: participants.min(1),
  }),
  command('sitOutParticipants', 'organizer', 'Does what `sitOut` does, for many.', {
    participants: participants.min(1),
    out: z.boolean(),
  }),
  command('setPaid', 'organizer', 'Marks entry fees as paid or unpaid.', {
    participants: participants.min(1),
    paid: z.boolean(),
  }),
  command(
    'sitOut',
    'organizer',
    'Leaves a Participant out of the next Round, or takes them in again.',
    {
      participant,
      out: z.boolean(),
    },
  ),
  command(
    'assignOutcome',
    'organizer',
    'Gives a Bye or a loss in a Swiss Round to somebody with no Match.',
    {
      participant,
      round: roundNumber.describe('One to come, or one that has started.'),
      outcome: z.enum(['bye', 'loss']).nullable(),
    },
  ),
  command('signUp', 'account', 'The signed-in Account joins.', placing),
  command('drop', 'participant', 'The sender drops.', {}),
  command('joinAsGuest', 'viewer', 'Joins as a new Guest; the answer holds the personal key.', {
    id: secretCommandId,
    name,
    ...placing,
  }),
  command('claimGuest', 'viewer', 'Asks to act for a listed Guest; its key works once approved.', {
    id: secretCommandId,
    participant,
  }),
  command('answerClaim', 'organizer', 'Approves or declines a claim.', {
    claim: z.int(),
    approve: z.boolean(),
  }),
  command('declineClaims', 'organizer', 'Declines those of these claims that are still open.', {
    claims: z.array(z.int()).min(1).max(LIMITS.openClaims),
  }),
  command('replaceGuestLink', 'organizer', "Ends a Guest's personal link and makes a new one.", {
    participant,
  }),
] as const;
