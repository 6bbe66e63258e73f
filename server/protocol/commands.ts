import { z } from 'zod';
import { line, name, participantId, roundNumber, tableNumber, text, username } from './fields.ts';
import { LIMITS } from './limits.ts';
import { settingsSchema } from './settings.ts';

const commandId = line(LIMITS.commandIdLength)
  .min(1)
  .optional()
  .describe('A repeat with the same id by the same sender is answered again and applied once.');

// Senders without a sign-in cannot be told apart, and the answer to these holds a personal key.
const secretCommandId = line(LIMITS.commandIdLength)
  .min(20)
  .optional()
  .describe('Random, so nobody can guess it.');

type CommandSchema<Type extends string, Shape extends z.ZodRawShape> = z.ZodObject<
  { type: z.ZodLiteral<Type>; id: typeof commandId } & Shape,
  z.core.$strict
>;

/**
 * The least that a sender must be; each role includes `viewer`, and an Organizer may do what a
 * `judge` may. A `member` is a Participant or an Organizer; on the `floor` are they and the Judges.
 */
export type Role =
  'viewer' | 'account' | 'participant' | 'member' | 'floor' | 'judge' | 'organizer' | 'owner';

const roles = new Map<string, Role>();

export const roleFor = (type: CommandType): Role => roles.get(type)!;

function command<Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  role: Role,
  description: string,
  shape: Shape,
): CommandSchema<Type, Shape> {
  const schema = z.strictObject({ type: z.literal(type), id: commandId, ...shape });
  roles.set(type, role);
  return schema.meta({ description, 'x-role': role }) as CommandSchema<Type, Shape>;
}

const participant = participantId;
const participants = z.array(participantId).max(LIMITS.participants);
const seats = z.array(participantId).min(2).max(LIMITS.seats);
const ms = z.int().min(-LIMITS.roundLengthMs).max(LIMITS.roundLengthMs);
const games = z.int().min(0).max(99);
const score = {
  wins: z.array(games).min(2).max(LIMITS.seats).describe('Games won, per Seat.'),
  draws: games.optional().describe('Games drawn.'),
  scores: z.array(z.int().min(0).max(LIMITS.score)).min(2).max(LIMITS.seats).optional(),
};
const result = { ...score, forfeits: z.array(participantId).max(LIMITS.seats).optional() };
const expectedSeats = seats
  .optional()
  .describe('Refuses if the Match has other Seats, as after a repair.');
const seenReport = z
  .strictObject(score)
  .optional()
  .describe('The report that this answers. Refuses if it has been changed or cleared since.');
const expectedRound = roundNumber.optional().describe('Refuses if another Round is the latest.');

const tournamentCommands = [
  command('updateSettings', 'organizer', 'Changes the named settings.', {
    settings: settingsSchema.partial(),
  }),
  command(
    'replaceLink',
    'organizer',
    'Ends the share link or the venue link and makes a new one.',
    {
      link: z.enum(['share', 'venue']),
    },
  ),
  command('finishTournament', 'organizer', 'Finishes ahead of plan, between Rounds.', {}),
  command('cancelTournament', 'organizer', 'Cancels; the Rounds so far stay visible.', {}),
  command('reopenTournament', 'organizer', 'Undoes cancelling, or finishing ahead of plan.', {}),
  command('deleteTournament', 'owner', 'Deletes the Tournament for good.', {}),
] as const;

const organizerCommands = [
  command('addCoOrganizer', 'organizer', 'Lets an Account run the Tournament too.', { username }),
  command('removeCoOrganizer', 'owner', 'Removes a Co-organizer.', { username }),
  command('stopOrganizing', 'organizer', 'A Co-organizer leaves.', {}),
  command('offerHandover', 'owner', 'Offers the Tournament to an Account.', { username }),
  command('withdrawHandover', 'owner', 'Withdraws the offer.', {}),
  command('answerHandover', 'account', 'Accepts or declines the offer.', { accept: z.boolean() }),
] as const;

const participantCommands = [
  command('addGuests', 'organizer', 'Adds Guests by name.', {
    names: z.array(name).min(1).max(LIMITS.participants),
  }),
  command('addAccounts', 'organizer', 'Adds Accounts as Participants.', {
    usernames: z.array(username).min(1).max(LIMITS.participants),
  }),
  command('editParticipant', 'organizer', "Changes a Guest's name, a group or a team's members.", {
    participant,
    name: name.optional(),
    group: name.nullable().optional(),
    members: z.array(name).max(LIMITS.teamMembers).optional(),
  }),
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
  command('disqualify', 'organizer', 'Drops somebody and ranks them last, or undoes the ranking.', {
    participant,
    disqualified: z.boolean(),
  }),
  command('reinstateParticipant', 'organizer', 'Undoes a Drop, and a disqualification.', {
    participant,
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
  command('signUp', 'account', 'The signed-in Account joins.', {}),
  command('drop', 'participant', 'The sender drops.', {}),
] as const;

const guestCommands = [
  command('joinAsGuest', 'viewer', 'Joins as a new Guest; the answer holds the personal key.', {
    id: secretCommandId,
    name,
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

const whose = participantId.optional().describe("For Organizers; else the sender's own.");

const deckCommands = [
  command('registerDeck', 'member', "Registers one of the Account's decks, or a pasted list.", {
    participant: whose,
    deck: line(64).min(1).optional(),
    list: z.string().optional(),
    shared: z.boolean().optional().describe('Whether others see it once the Tournament is over.'),
  }),
  command(
    'shareDeck',
    'member',
    'Changes whether others see the list once the Tournament is over.',
    {
      participant: whose,
      shared: z.boolean(),
    },
  ),
  command('unregisterDeck', 'member', 'Removes the Registered deck.', { participant: whose }),
] as const;

const roundCommands = [
  command('pairRound', 'organizer', 'Pairs the next Round, or the Top cut, as a preview.', {
    again: z.boolean().optional().describe('Replaces an open preview.'),
  }),
  command('swapInPreview', 'organizer', 'Two Participants change places in the preview.', {
    participants: z.tuple([participantId, participantId]),
  }),
  command('editPreview', 'organizer', 'Replaces the whole preview; everybody appears once.', {
    matches: z.array(z.strictObject({ seats })).max(LIMITS.participants),
    byes: participants,
  }),
  command('repairPreview', 'organizer', 'Mends a stale preview, moving the fewest tables.', {}),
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
    'An ended Round runs again; a running one is a preview again.',
    {
      round: expectedRound,
      results: z.int().optional().describe('Confirms how many Results are set aside.'),
    },
  ),
  command('holdClock', 'organizer', 'Stops the clock.', {}),
  command('startClock', 'organizer', 'Lets a held clock run.', {}),
  command('addTime', 'organizer', 'Adds to the time left, or takes from it.', { ms }),
] as const;

const resultCommands = [
  command(
    'reportResult',
    'participant',
    "Reports the sender's Match; a second report confirms or disputes.",
    {
      round: roundNumber,
      table: tableNumber.optional(),
      seats: expectedSeats,
      seen: seenReport,
      ...score,
    },
  ),
  command(
    'disputeResult',
    'participant',
    "Disputes the Result of the sender's Match without naming another.",
    {
      round: roundNumber,
      seats: expectedSeats,
      seen: seenReport,
    },
  ),
  command('setResult', 'judge', 'Sets or corrects any Result; final for Participants.', {
    round: roundNumber,
    table: tableNumber,
    seats: expectedSeats,
    ...result,
  }),
  command('clearResult', 'judge', 'Makes a Match of the running Round unreported again.', {
    round: roundNumber,
    table: tableNumber,
  }),
] as const;

const inRound = { round: roundNumber, participant };
const atTable = { round: roundNumber, table: tableNumber };

const floorCommands = [
  command('proposeRepair', 'organizer', 'Proposes the least change that mends the running Round.', {
    round: roundNumber,
    tables: z
      .array(tableNumber)
      .max(LIMITS.tablesToPairAnew)
      .optional()
      .describe('To pair anew in any case.'),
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
  command('fixTable', 'organizer', 'Seats a Participant at one table from the next Round on.', {
    participant,
    table: tableNumber.nullable(),
  }),
  command('addJudge', 'organizer', 'Lets an Account set Results and extensions.', { username }),
  command('removeJudge', 'organizer', 'Removes a Judge.', { username }),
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

export const commandSchema = z.discriminatedUnion('type', [
  ...tournamentCommands,
  ...organizerCommands,
  ...participantCommands,
  ...guestCommands,
  ...deckCommands,
  ...roundCommands,
  ...resultCommands,
  ...floorCommands,
]);

export type Command = z.infer<typeof commandSchema>;
export type CommandType = Command['type'];
export type CommandOf<Type extends CommandType> = Extract<Command, { type: Type }>;
