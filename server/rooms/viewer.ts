import { queueOf } from '../tournament/door/queue.ts';
import type { Keys } from '../accounts/keys.ts';
import type { Viewer } from '../protocol/answers.ts';
import type { Access } from '../tournament/access.ts';
import type { Tournament } from '../tournament/state.ts';

export function sharePathOf({ view, links }: Tournament, keys: Keys): string | null {
  const { visibility } = view.settings;
  if (visibility === 'private') return null;
  if (visibility === 'public') return `/t/${view.id}`;
  return keys.path(view.id, { kind: 'share', link: links.share });
}

/** A link is replaced to shut out those who have it, so coming in by it must not give the next. */
const cameByOldLink = ({ view, links, details }: Tournament, access: Access): boolean =>
  view.settings.visibility === 'unlisted' &&
  links.share > 0 &&
  !(access.organizer || access.judge || access.link) &&
  (access.ticket !== null || details[access.participant ?? '']?.network !== undefined);

export function viewerOf(tournament: Tournament, access: Access, sharePath: string | null): Viewer {
  const { organizer, judge, participant, handoverOffered } = access;
  const claim = access.claim === null ? undefined : tournament.claims[access.claim];
  const waiter =
    access.ticket === null ? undefined : queueOf(tournament.waiting).byTicket.get(access.ticket);
  return {
    organizer,
    judge,
    participant,
    claim: claim
      ? { participant: claim.participant, code: claim.code, declined: claim.state === 'declined' }
      : null,
    ...(waiter && { waiting: { place: waiter.place, name: waiter.name } }),
    handoverOffered,
    sharePath: cameByOldLink(tournament, access) ? null : sharePath,
  };
}
