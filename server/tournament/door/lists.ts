import type { ParticipantId } from '../../../engine/index.ts';
import type { Tournament } from '../state.ts';

/** Lists count as wanted once somebody has registered one. Until then, this returns null. */
export function withoutList({ view, details }: Tournament): ParticipantId[] | null {
  const lacking = view.participants.filter(({ id }) => !details[id]!.deck);
  if (lacking.length === view.participants.length) return null;
  return lacking.filter(({ dropped }) => !dropped).map(({ id }) => id);
}
