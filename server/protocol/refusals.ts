// This file lists every reason to say no. Codes are stable, because the app translates them with
// their details.

import { doorRefusals } from './door.ts';
import { deckRefusals } from './deck-refusals.ts';
import { operatingRefusals } from './operating.ts';
import { judgingRefusals } from './judging-refusals.ts';
import { reason } from './reason.ts';
import { transferRefusals } from './transfer-refusals.ts';
import { venueRefusals } from './venue-refusals.ts';

interface Named {
  name: string;
}
interface ByUsername {
  username: string;
}
interface OfRound {
  round: number;
}
interface OfPhase {
  /** The Phase counts from 1. */
  phase: number;
}

interface OfTables {
  count: number;
  /** `tables` names the first few tables, as text. */
  tables: string;
}

const requests = {
  'broken-json': reason(400, 'The request is not valid JSON.'),
  'invalid-input': reason<{ field: string; problem: string }>(
    400,
    (d) => `${d.field}: ${d.problem}`,
  ),
  'too-large': reason(413, 'The request is too large.'),
  'too-many-requests': reason<{ seconds: number }>(
    429,
    (d) => `Too many requests. Try again in ${d.seconds} s.`,
  ),
  'foreign-origin': reason(403, 'Requests from pages of other sites are refused.'),
  'not-found': reason(404, 'There is nothing here, or you may not see it.'),
  'command-id-reused': reason(409, 'This id was already used for another command.'),
  'not-saved': reason(
    503,
    'The change may not have been saved. Send it again, a command with the same id.',
  ),
  unavailable: reason(503, 'The server cannot reach its data just now. Try again.'),
  'too-many-connections': reason(429, 'Too many sockets or feeds are open. Close some.'),
  'server-error': reason(500, 'Something went wrong on the server.'),
};

const rights = {
  'sign-in-needed': reason(401, 'Sign in first.'),
  'wrong-password': reason(401, 'The username or the password is wrong.'),
  'username-taken': reason<ByUsername>(409, (d) => `The username "${d.username}" is taken.`),
  'unknown-account': reason<ByUsername>(404, (d) => `No Account is named "${d.username}".`),
  'account-locked': reason(403, 'This Account is locked.'),
  'accounts-closed': reason(403, 'This server takes no new Accounts.'),
  'wrong-recovery-code': reason(401, 'The username or the recovery code is wrong.'),
  'link-expired': reason(404, 'This link has been used or has expired.'),
  'admins-only': reason(403, 'Only an Admin may do this.'),
  'last-admin': reason(409, 'Make somebody else an Admin, or open sign-up, first.'),
  'not-on-yourself': reason(409, 'An Admin cannot lock or demote themselves.'),
  'organizers-only': reason(403, 'Only an Organizer may do this.'),
  'owner-only': reason(403, 'Only the Owner may do this.'),
  'participants-only': reason(403, 'Only a Participant may do this.'),
  'already-organizer': reason<ByUsername>(409, (d) => `${d.username} is an Organizer already.`),
  'not-a-co-organizer': reason<ByUsername>(409, (d) => `${d.username} is not a Co-organizer.`),
  'too-many-co-organizers': reason<{ limit: number }>(
    409,
    (d) => `A Tournament has at most ${d.limit} Co-organizers.`,
  ),
  'judges-only': reason(403, 'Only a Judge or an Organizer may do this.'),
  'already-judge': reason<ByUsername>(409, (d) => `${d.username} is a Judge already.`),
  'not-a-judge': reason<ByUsername>(409, (d) => `${d.username} is not a Judge.`),
  'too-many-judges': reason<{ limit: number }>(
    409,
    (d) => `A Tournament has at most ${d.limit} Judges.`,
  ),
  'already-owner': reason(409, 'You own this Tournament already.'),
  'handover-pending': reason<ByUsername>(409, (d) => `Withdraw the offer to ${d.username} first.`),
  'no-handover': reason(409, 'No handover is on offer.'),
};

const settings = {
  'ruleset-table-size': reason<{ ruleset: string; sizes: string }>(
    422,
    (d) => `The Ruleset ${d.ruleset} is played at tables of ${d.sizes}.`,
  ),
  'system-needs-one-on-one': reason(422, 'Round robin and elimination are one-on-one.'),
  'pods-play-one-game': reason(422, 'A Match of more than two is a single Game.'),
  'impossible-cut': reason<{ limit: number }>(
    422,
    (d) => `A Top cut has 2 to ${d.limit} places, and cannot follow an elimination.`,
  ),
  'phase-after-elimination': reason<OfPhase>(
    422,
    (d) => `Phase ${d.phase} follows an elimination. Make the elimination the last Phase.`,
  ),
  'first-phase-has-entry': reason(422, 'Everybody plays the first Phase. Remove its entry.'),
  'phase-lacks-option': reason<OfPhase & { option: string }>(
    422,
    (d) => `The system of Phase ${d.phase} cannot have this "${d.option}". Remove it.`,
  ),
  'phase-has-started': reason<OfPhase>(
    409,
    (d) => `Phase ${d.phase} has started. Undo its Rounds to change it.`,
  ),
  'division-twice': reason<Named>(422, (d) => `Two Divisions are named ${d.name}.`),
  'unknown-division': reason<Named>(
    422,
    (d) => `No Division is named ${d.name}. Add it to the settings first.`,
  ),
  'divisions-are-fixed': reason(
    409,
    'Each Division has its bracket now. Take its Rounds back to move somebody.',
  ),
  'no-age-divisions': reason(
    422,
    'A year of birth needs the Divisions Juniors, Seniors and Masters. Set those, or name a Division.',
  ),
  'impossible-birth-year': reason<{ year: number }>(
    422,
    (d) => `The year ${d.year} is after the Tournament. Give the year of birth in four digits.`,
  ),
  'division-in-use': reason<Named>(
    409,
    (d) => `The Division ${d.name} has Participants. Move them to another first.`,
  ),
  'sign-up-while-private': reason(422, 'Sign-up needs a public or unlisted Tournament.'),
  'setting-is-fixed': reason<{ setting: string }>(
    409,
    (d) => `The setting ${d.setting} cannot change at this stage. Undo the Round first.`,
  ),
  'too-few-rounds': reason<{ started: number }>(
    409,
    (d) => `${d.started} Swiss Rounds have started already.`,
  ),
  'too-many-rounds': reason<{ limit: number }>(
    409,
    (d) => `A Tournament has at most ${d.limit} Rounds.`,
  ),
  'tournament-finished': reason(409, 'The Tournament is finished.'),
  'tournament-cancelled': reason(409, 'The Tournament is cancelled.'),
  'nothing-to-reopen': reason(409, 'The Tournament was neither cancelled nor finished early.'),
};

const participants = {
  'unknown-participant': reason<{ id: string }>(404, (d) => `No Participant has the id ${d.id}.`),
  'already-participant': reason<Named>(409, (d) => `${d.name} is in the Tournament already.`),
  'sign-up-closed': reason(409, 'Sign-up is closed. Ask an Organizer to add you.'),
  'tournament-full': reason<{ limit: number }>(409, (d) => `All ${d.limit} places are taken.`),
  'too-many-joins': reason(
    429,
    'Too many have joined from your network. Ask an Organizer to add you.',
  ),
  'field-is-fixed': reason(409, 'Nobody can be added at this stage.'),
  'has-played': reason<Named>(409, (d) => `${d.name} has been in a Round. Drop them instead.`),
  'already-dropped': reason<Named>(409, (d) => `${d.name} has dropped already.`),
  'not-dropped': reason<Named>(409, (d) => `${d.name} has not dropped.`),
  'not-a-guest': reason<Named>(409, (d) => `${d.name} is an Account, not a Guest.`),
  'no-fee': reason(409, 'This Tournament has no entry fee.'),
  'not-paid': reason<Named>(409, (d) => `${d.name} has not paid. Mark the fee as paid first.`),
  'swiss-only': reason(409, 'This is only possible in Swiss Rounds.'),
  'unknown-deck': reason(404, 'The Participant has no such deck, or you may not see it.'),
  'no-deck': reason(409, 'No deck is registered.'),
  'registered-list-too-long': reason<{ limit: number }>(
    413,
    (d) => `A list that is registered for a Tournament has at most ${d.limit} characters.`,
  ),
  'deck-is-fixed': reason(409, 'Play has begun, so only an Organizer can change the deck.'),
  'not-yours-to-share': reason(403, 'Only the player decides whether their list is shared.'),
  'claim-while-private': reason(409, 'This Tournament is private. Ask the desk for your link.'),
  'unknown-claim': reason(409, 'This request was answered already.'),
  'too-many-claims': reason(429, 'Too many requests wait at the desk. Ask an Organizer.'),
};

const rounds = {
  'too-few-participants': reason(
    409,
    'A Round needs two active Participants. Add some, or finish.',
  ),
  'unpaid-in-fixed-field': reason<Named>(
    409,
    (d) => `${d.name} has not paid, and this system takes no latecomers. Mark or remove them.`,
  ),
  'entry-not-met': reason<OfPhase>(
    409,
    (d) => `Fewer than two meet the entry of Phase ${d.phase}. Lower it, or finish.`,
  ),
  'too-many-groups': reason<OfPhase>(
    409,
    (d) => `Each group of Phase ${d.phase} needs two players. Choose fewer groups.`,
  ),
  'no-pools': reason(409, 'The Round in preview opens no Phase with Pools.'),
  'pool-sizes': reason<{ players: number }>(
    422,
    (d) => `The pods must add up to ${d.players} players.`,
  ),
  'other-pool': reason<Named>(422, (d) => `${d.name} plays in another bracket or group.`),
  'bracket-is-fixed': reason(
    422,
    'This bracket keeps its number of Matches. Swap players instead.',
  ),
  'round-is-running': reason<OfRound>(409, (d) => `End Round ${d.round} first.`),
  'already-paired': reason<OfRound>(409, (d) => `Round ${d.round} is paired already.`),
  'no-preview': reason(409, 'No Round is in preview.'),
  'preview-changed': reason(409, 'The preview has just changed. Check it again.'),
  'preview-stale': reason(409, 'The players have changed. Fix the preview or pair again.'),
  'schedule-is-fixed': reason(409, 'A round robin follows its schedule.'),
  'seated-twice': reason<Named>(422, (d) => `${d.name} appears twice in the Round.`),
  'left-out': reason<Named>(422, (d) => `${d.name} has neither a Match nor a Bye.`),
  'not-in-round': reason<Named>(422, (d) => `${d.name} does not play in this Round.`),
  'wrong-table-size': reason<{ table: number; seats: number }>(
    422,
    (d) => `Table ${d.table} cannot seat ${d.seats}.`,
  ),
  'no-matches': reason(422, 'A Round needs at least one Match.'),
  'no-round': reason(409, 'No Round has started.'),
  'no-running-round': reason(409, 'No Round is running.'),
  'round-not-current': reason<OfRound>(409, (d) => `Round ${d.round} is not the current Round.`),
  'results-missing': reason<OfTables>(409, (d) => `Tables without a Result: ${d.tables}.`),
  'results-disputed': reason<OfTables>(409, (d) => `Tables with a dispute: ${d.tables}.`),
  'confirm-results': reason<{ count: number }>(
    409,
    (d) => `This sets ${d.count} Results aside. Confirm with "results": ${d.count}.`,
  ),
  'no-repair': reason(409, 'No repair is proposed.'),
  'repair-stale': reason(
    409,
    'The Round has changed since this repair was proposed. Propose again.',
  ),
  'table-is-reported': reason<{ table: number }>(
    409,
    (d) => `Table ${d.table} has a Result. Clear it first.`,
  ),
  'has-match': reason<Named>(
    409,
    (d) => `${d.name} has a Match in that Round. Set its Result instead.`,
  ),
  'table-is-fixed': reason<Named>(409, (d) => `That table is kept for ${d.name}.`),
  'no-judge-calls': reason(409, 'This Tournament takes no Judge calls.'),
  'call-is-closed': reason(409, 'This call has been taken or withdrawn.'),
  'no-clock': reason(409, 'No clock is running.'),
};

const results = {
  'unknown-table': reason<OfRound & { table: number }>(
    404,
    (d) => `No table ${d.table} has started in Round ${d.round}.`,
  ),
  'no-match': reason<OfRound>(409, (d) => `You have no Match in Round ${d.round}.`),
  'not-your-table': reason<{ table: number }>(403, (d) => `You do not play at table ${d.table}.`),
  'match-changed': reason(409, 'The Match has other players now. Look at it again.'),
  'report-changed': reason(409, 'The report was changed meanwhile. Look at it again.'),
  'result-per-seat': reason<{ seats: number }>(
    422,
    (d) => `This Match needs one figure for each of its ${d.seats} Seats.`,
  ),
  'impossible-score': reason<{ score: string; bestOf: number }>(
    422,
    (d) => `${d.score} is not possible in best of ${d.bestOf}.`,
  ),
  'scores-not-counted': reason(422, 'This Ruleset does not count points scored.'),
  'not-at-table': reason<Named>(422, (d) => `${d.name} does not play at this table.`),
  'winner-needed': reason(422, 'An elimination Match needs a winner.'),
  'result-is-final': reason(409, 'This Result is final. Ask an Organizer.'),
  'result-is-disputed': reason(409, 'This Result is disputed. An Organizer will settle it.'),
  'nothing-to-dispute': reason(409, 'Nobody else has reported a Result for this Match.'),
};

const REFUSALS = {
  ...requests,
  ...rights,
  ...venueRefusals,
  ...settings,
  ...participants,
  ...rounds,
  ...results,
  ...deckRefusals,
  ...judgingRefusals,
  ...transferRefusals,
  ...doorRefusals,
  ...operatingRefusals,
};

export type RefusalCode = keyof typeof REFUSALS;
export type RefusalDetails<Code extends RefusalCode> = Parameters<
  (typeof REFUSALS)[Code]['message']
>[0];

export interface Refusal {
  code: RefusalCode;
  /** The message is in English. */
  message: string;
  details?: Record<string, string | number>;
}

/** `refuse` throws this error, and it is turned into an answer where the request came in. */
export class Refused extends Error {
  readonly refusal: Refusal;

  constructor(refusal: Refusal) {
    super(refusal.message);
    this.refusal = refusal;
  }
}

type DetailsArgument<Code extends RefusalCode> =
  RefusalDetails<Code> extends void ? [] : [RefusalDetails<Code>];

export function refusal<Code extends RefusalCode>(
  code: Code,
  ...[details]: DetailsArgument<Code>
): Refusal {
  const message = REFUSALS[code].message(details as never);
  return { code, message, ...(details && { details: { ...details } }) };
}

export function refuse<Code extends RefusalCode>(
  code: Code,
  ...details: DetailsArgument<Code>
): never {
  throw new Refused(refusal(code, ...details));
}

export const httpStatusOf = ({ code }: Refusal): number => REFUSALS[code].status;
