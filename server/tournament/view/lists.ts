// Who may hand in a list, and who may read one.
import type { ParticipantId } from '../../../engine/index.ts';
import type { Settings } from '../../protocol/settings.ts';

interface Reader {
  organizer: string | null;
  judge: boolean;
  participant: ParticipantId | null;
}

/** A Judge who plays would otherwise know every opponent's deck. */
export const readsAllLists = ({ organizer, judge, participant }: Reader): boolean =>
  organizer !== null || (judge && participant === null);

export const arePastDue = ({ listsDueAt }: Settings, now: number): boolean =>
  // eslint-disable-next-line no-restricted-globals -- parsing a time reads no clock
  listsDueAt !== null && now >= Date.parse(listsDueAt);
