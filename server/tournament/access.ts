import { queueOf } from './door/queue.ts';
import type { ParticipantId } from '../../engine/index.ts';
import type { OrganizerRole } from '../protocol/answers.ts';
import type { AccountRef } from './stored.ts';
import type { Tournament } from './state.ts';

/**
 * A KeyGrant is what a genuine key stands for. Whether it still counts is up to the Tournament's
 * state.
 */
export type KeyGrant =
  | { kind: 'share' | 'venue'; link: number }
  | { kind: 'guest'; participant: ParticipantId; link: number }
  | { kind: 'ticket'; ticket: number; link: number }
  | { kind: 'claim'; claim: number; code: string };

/**
 * A Wall's link has this grant while the Wall shows the Tournament. It counts as the venue screen's
 * own link, for as long as the Wall's maker organizes.
 */
export interface WallGrant {
  kind: 'wall';
  wall: string;
  link: number;
  maker: string;
}

export type Grant = KeyGrant | WallGrant;

/** Tells whether a grant makes its holder somebody, rather than only letting them look. */
export const isPersonal = ({ kind }: Grant): boolean =>
  kind === 'guest' || kind === 'ticket' || kind === 'claim';

export interface SignedInAccount extends AccountRef {
  locked: boolean;
}

/** An Actor is whoever sends a request, as far as they have proved it. */
export interface Actor {
  account: SignedInAccount | null;
  grants: Grant[];
}

export interface Access {
  mayView: boolean;
  organizer: OrganizerRole | null;
  judge: boolean;
  participant: ParticipantId | null;
  /** `claim` is the sender's claim, while it is open or declined. */
  claim: number | null;
  /** `ticket` is the sender's, while they are on the waiting list. */
  ticket: number | null;
  handoverOffered: boolean;
  /** `link` is the viewing link that the sender holds. If they hold both, it is the venue's. */
  link: 'venue' | 'share' | null;
}

function guestOf(tournament: Tournament, grant: Grant): ParticipantId | undefined {
  const { details, claims, participantOfTicket } = tournament;
  if (grant.kind === 'ticket') {
    const participant = participantOfTicket[grant.ticket];
    return participant && details[participant]?.link === grant.link ? participant : undefined;
  }
  if (grant.kind === 'guest') {
    return details[grant.participant]?.link === grant.link ? grant.participant : undefined;
  }
  const claim = grant.kind === 'claim' ? claims[grant.claim] : undefined;
  return claim?.state === 'approved' ? claim.participant : undefined;
}

/** Tells whether a key has neither been replaced nor lost its subject. */
export function stillHolds(tournament: Tournament, grant: Grant): boolean {
  if (grant.kind === 'guest') return guestOf(tournament, grant) !== undefined;
  if (grant.kind === 'ticket') {
    const waiter = queueOf(tournament.waiting).byTicket.get(grant.ticket);
    return waiter ? waiter.link === grant.link : guestOf(tournament, grant) !== undefined;
  }
  if (grant.kind === 'wall') return isOrganizer(tournament, grant.maker);
  if (grant.kind === 'claim') return tournament.claims[grant.claim]?.code === grant.code;
  if (grant.kind === 'share' && tournament.view.settings.visibility === 'private') return false;
  return tournament.links[grant.kind] === grant.link;
}

function roleOf({ owner, coOrganizers }: Tournament, accountId: string): OrganizerRole | null {
  if (owner?.id === accountId) return 'owner';
  return coOrganizers.some(({ id }) => id === accountId) ? 'co-organizer' : null;
}

export const isOrganizer = (tournament: Tournament, accountId: string): boolean =>
  !tournament.deleted && roleOf(tournament, accountId) !== null;

const VIEWING_LINKS = ['venue', 'share'] as const;

export function accessOf(tournament: Tournament, actor: Actor): Access {
  const accountId = actor.account && !actor.account.locked ? actor.account.id : null;
  const grants = actor.grants.filter((grant) => stillHolds(tournament, grant));

  const organizer = accountId ? roleOf(tournament, accountId) : null;
  const judge = tournament.judges.some(({ id }) => id === accountId);
  const participant =
    (accountId ? tournament.participantOfAccount[accountId] : undefined) ??
    grants.map((grant) => guestOf(tournament, grant)).find(Boolean) ??
    null;
  const claim = participant ? null : grants.find((grant) => grant.kind === 'claim')?.claim;
  const waiter = accountId ? queueOf(tournament.waiting).byAccount.get(accountId) : undefined;
  const ticket = participant
    ? null
    : ((waiter ?? grants.find((grant) => grant.kind === 'ticket'))?.ticket ?? null);
  const handoverOffered = tournament.handoverTo?.id === accountId;
  const kinds = grants.map(({ kind }) => (kind === 'wall' ? 'venue' : kind));
  const link = VIEWING_LINKS.find((kind) => kinds.includes(kind)) ?? null;

  const invited =
    organizer !== null ||
    judge ||
    participant !== null ||
    ticket !== null ||
    handoverOffered ||
    link !== null;
  const mayView =
    !tournament.deleted && (invited || tournament.view.settings.visibility === 'public');
  return {
    mayView,
    organizer,
    judge,
    participant,
    claim: claim ?? null,
    ticket,
    handoverOffered,
    link,
  };
}

const ACCESS_FIELDS = [
  'owner',
  'coOrganizers',
  'judges',
  'handoverTo',
  'details',
  'participantOfAccount',
  'claims',
  'waiting',
  'links',
  'deleted',
] as const;

/** Returns false if nobody's access can differ between two states, as after a Result. */
export const mayChangeAccess = (before: Tournament, after: Tournament): boolean =>
  before.view.settings.visibility !== after.view.settings.visibility ||
  ACCESS_FIELDS.some((field) => before[field] !== after[field]);
