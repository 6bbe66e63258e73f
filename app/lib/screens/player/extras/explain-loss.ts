// This says why somebody cannot see a Tournament, or do in it what they could. It uses only what
// they know already, so that a private Tournament and one that does not exist read the same.
import { STAFF_PAGE } from '$lib/shared/api/links.ts';
import type { Loss } from '$lib/live/loss.svelte.ts';
import { m } from '$lib/paraglide/messages.js';
import type { KeyFate, Me } from '$protocol/answers.ts';

export interface Explanation {
  title: string;
  message: string;
  /** Signing in may help. */
  offersSignIn?: boolean;
}

const ofKey = (fate: KeyFate): Explanation =>
  ({
    removed: { title: m.lost_place(), message: m.lost_place_text() },
    replaced: { title: m.lost_link(), message: m.lost_link_text() },
    deleted: { title: m.lost_tournament(), message: m.lost_tournament_text() },
  })[fate];

function ofRole({ role, name }: Loss, isInSight: boolean): Explanation {
  const title = {
    organizer: m.lost_organizer({ name }),
    judge: m.lost_judge({ name }),
    participant: m.lost_place(),
  }[role];
  const cause = role === 'participant' ? m.lost_place_text() : m.lost_office_text();
  return { title, message: isInSight ? cause : `${cause} ${m.lost_or_deleted()}` };
}

interface Known {
  me: Me;
  loss: Loss | undefined;
  /** `fate` says what has become of the Guest's key that this device holds. */
  fate: KeyFate | undefined;
  /** The viewer can still see the Tournament. */
  isInSight: boolean;
}

export function explainLoss({ me, loss, fate, isInSight }: Known): Explanation | undefined {
  // A Guest's device may hold an ended sign-in, which is then beside the point.
  if (fate && loss && !loss.username) return ofKey(fate);
  if (me.signedOut) {
    return { title: m.signed_out(), message: m.signed_out_text(), offersSignIn: true };
  }
  if (me.account?.locked) {
    // Every page has the notice of a Lock.
    return isInSight ? undefined : { title: m.lost_locked(), message: m.lost_locked_text() };
  }
  const own = loss?.username && loss.username === me.account?.username ? loss : undefined;
  if (fate && (!own || own.role === 'participant')) return ofKey(fate);
  return own && ofRole(own, isInSight);
}

export function explainNotFound(known: Omit<Known, 'isInSight'>, url: URL): Explanation {
  const { account } = known.me;
  const title = m.not_found_title();
  // Nobody should sign in on a projector, and nobody stands beside it.
  if (url.pathname.endsWith('/screen')) return { title, message: m.not_found_screen() };
  const explained = explainLoss({ ...known, isInSight: false });
  if (explained) return explained;
  if (url.searchParams.get('link') === 'expired') return { title, message: m.link_expired() };
  if (!account) return { title, message: m.not_found_tournament(), offersSignIn: true };
  const text = STAFF_PAGE.test(url.pathname) ? m.not_found_staff : m.not_found_player;
  return { title, message: text(account) };
}
