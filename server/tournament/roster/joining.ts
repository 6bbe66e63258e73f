import { createHash } from 'node:crypto';
import { joinQueue, leaving, mustWait, waitersWith } from '../door/waiting-list.ts';
import type { ParticipantId } from '../../../engine/index.ts';
import { divisionFor, type Placing } from '../divisions/decisions.ts';
import type { TournamentEvent } from '../events.ts';
import type { AccountRef } from '../stored.ts';
import type { Newcomer } from './events.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { isSignUpOpen } from '../view/progress.ts';
import { refuse } from '../../protocol/refusals.ts';
import type { Tournament } from '../state.ts';
import {
  accountNamed,
  naming,
  ownAccount,
  participantOf,
  requireNotOver,
  requireRoomFor,
  type Context,
  type Deciders,
} from '../decision.ts';

type Applicant = Omit<Newcomer, 'id'>;

const drawn = (seed: string, below: number): number =>
  createHash('sha256').update(seed).digest().readUInt32BE() % below;

/** After a restore an id is given out again. A link from before must not fit its new holder. */
const firstLink = (seed: string): number => drawn(seed, 100_000);

function admit(
  tournament: Tournament,
  applicants: Applicant[],
  { seed }: Context,
): TournamentEvent[] {
  requireNotOver(tournament);
  requireRoomFor(tournament, applicants.length);
  const { counters, participantOfAccount } = tournament;

  const admitted = new Set<string>();
  for (const { accountId, name } of applicants) {
    if (!accountId) continue;
    if (admitted.has(accountId) || accountId in participantOfAccount) {
      refuse('already-participant', { name });
    }
    admitted.add(accountId);
  }
  const newcomers = applicants.map((applicant, i) => ({
    id: String(counters.participant + i + 1),
    ...applicant,
  }));
  return [
    ...leaving(waitersWith(tournament, [...admitted])),
    { type: 'participantsAdded', newcomers, link: firstLink(seed) },
  ];
}

function requireOutsider(tournament: Tournament, { access }: Context): void {
  requireNotOver(tournament);
  if (access.participant) refuse('already-participant', naming(tournament, access.participant));
  if (access.ticket !== null) refuse('already-waiting');
}

/** The Tournament's own limit binds those who join by themselves; an Organizer may go over it. */
function selfJoin(
  tournament: Tournament,
  who: Applicant,
  placing: Placing,
  context: Context,
): TournamentEvent[] {
  requireOutsider(tournament, context);
  const { view } = tournament;
  if (!isSignUpOpen(view)) refuse('sign-up-closed');
  const { limit } = view.settings;
  const division = divisionFor(tournament, placing, context.now) ?? undefined;
  const applicant = { ...who, division, network: context.network };
  if (mustWait(tournament)) {
    const waiter = { ...applicant, link: firstLink(context.seed) };
    return [...withdrawClaim(context), joinQueue(tournament, waiter)];
  }
  if (limit !== null && view.participants.length >= limit) refuse('tournament-full', { limit });
  if (limit === null) requireShareOfNetwork(tournament, applicant);
  const events = [...withdrawClaim(context), ...admit(tournament, [applicant], context)];
  const [{ birthYear }, participant] = [placing, String(tournament.counters.participant + 1)];
  return birthYear ? [...events, { type: 'birthYearSet', participant, birthYear }] : events;
}

/** The share counts those on the list, so that the desk frees it by removing a flood. */
function requireShareOfNetwork({ details }: Tournament, { network, accountId }: Applicant): void {
  const alike = Object.values(details).filter(
    (own) => network && own.network === network && !own.accountId === !accountId,
  );
  if (alike.length >= LIMITS.fromOneAddress) refuse('too-many-joins');
}

/**
 * A claim beyond its network's share ends that network's oldest. A refusal would hit the real
 * player who comes after a flood, from the same Wi-Fi.
 */
function roomForClaim(
  { claims }: Tournament,
  participant: ParticipantId,
  { network, access }: Context,
): TournamentEvent[] {
  const open = Object.entries(claims).filter(
    ([id, { state }]) => state === 'open' && Number(id) !== access.claim,
  );
  const near = open.filter(([, claim]) => claim.network === network);
  const rivals = near.filter(([, claim]) => claim.participant === participant);
  const oldest = rivals.at(-LIMITS.claimsOnOneName) ?? near.at(-LIMITS.fromOneAddress);
  if (oldest) return [{ type: 'claimWithdrawn', claim: Number(oldest[0]) }];
  return open.length < LIMITS.openClaims ? [] : refuse('too-many-claims');
}

const withdrawClaim = ({ access: { claim } }: Context): TournamentEvent[] =>
  claim === null ? [] : [{ type: 'claimWithdrawn', claim }];

const asApplicant = ({ id, username }: AccountRef): Applicant => ({
  accountId: id,
  name: username,
});

export function requireGuest(tournament: Tournament, id: ParticipantId): void {
  if (participantOf(tournament, id).account) refuse('not-a-guest', naming(tournament, id));
}

/** Returns three digits that the desk can compare with the phone held in front of it. */
const claimCode = (seed: string): string => String(100 + drawn(seed, 900));

export const joiningDeciders = {
  addGuests(tournament, { names, division }, context) {
    divisionFor(tournament, { division }, context.now);
    return admit(
      tournament,
      names.map((name) => ({ name, division })),
      context,
    );
  },

  addAccounts: (tournament, { usernames }, context) =>
    admit(
      tournament,
      usernames.map((username) => asApplicant(accountNamed(context, username))),
      context,
    ),

  addRegulars(tournament, { tournament: earlierId, regulars: named }, context) {
    const regulars = named.map(({ participant: earlier, hasPhone }, i) => ({
      ...{ earlier, hasPhone, link: firstLink(context.seed) },
      participant: String(tournament.counters.participant + i + 1),
    }));
    const guests = named.map(({ name }) => ({ name }));
    return [
      ...admit(tournament, guests, context),
      { type: 'regularsLinked', tournament: earlierId, regulars },
    ];
  },

  signUp: (tournament, placing, context) =>
    selfJoin(tournament, asApplicant(ownAccount(context)), placing, context),

  joinAsGuest: (tournament, { name, ...placing }, context) =>
    selfJoin(tournament, { name, hasPhone: true }, placing, context),

  claimGuest(tournament, { participant }, context) {
    requireOutsider(tournament, context);
    // The only outsider who sees a private Tournament is its projector, which is read-only.
    if (tournament.view.settings.visibility === 'private') refuse('claim-while-private');
    requireGuest(tournament, participant);
    const { seed, network } = context;
    const claim = tournament.counters.claim + 1;
    return [
      ...withdrawClaim(context),
      ...roomForClaim(tournament, participant, context),
      { type: 'guestClaimed', claim, participant, code: claimCode(seed), network },
    ];
  },

  answerClaim({ claims }, { claim, approve }) {
    const { state, participant } = claims[claim] ?? refuse('unknown-claim');
    if (state !== 'open') refuse('unknown-claim');
    return [{ type: 'claimAnswered', claim, participant, approved: approve }];
  },

  declineClaims(tournament, { claims: named }) {
    const claims = [...new Set(named)].filter((id) => tournament.claims[id]?.state === 'open');
    return claims.length > 0 ? [{ type: 'claimsDeclined', claims }] : refuse('unknown-claim');
  },

  replaceGuestLink(tournament, { participant }) {
    requireGuest(tournament, participant);
    return [{ type: 'guestLinkReplaced', participant }];
  },
} satisfies Partial<Deciders>;
