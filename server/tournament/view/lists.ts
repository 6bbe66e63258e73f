// This file says who may hand in a list, and who may read one.
import type { ParticipantId } from '../../../engine/index.ts';
import type { Settings } from '../../protocol/settings.ts';
import { deckPhases } from './deck-phases.ts';
import { isDraft } from './drafts.ts';

interface Reader {
  organizer: string | null;
  judge: boolean;
  participant: ParticipantId | null;
  /** The server knows a Waiter by `ticket`, and a screen by `waiting`. */
  ticket?: number | null;
  waiting?: object;
}

/** A Judge who plays, or waits for a place, would otherwise know every opponent's deck. */
export const readsAllLists = ({ organizer, judge, ...own }: Reader): boolean =>
  organizer !== null || (judge && !own.participant && !own.ticket && !own.waiting);

/** Beside other decks, a draft's has no deadline, as it is only built on the day. */
export function arePastDue(settings: Settings, now: number, phase = 0): boolean {
  // eslint-disable-next-line no-restricted-globals -- parsing a time reads no clock
  if (settings.listsDueAt === null || now < Date.parse(settings.listsDueAt)) return false;
  return deckPhases(settings).length === 1 || !isDraft({ settings }, phase);
}
