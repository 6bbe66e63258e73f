// A question that is asked about each player of a hall must not search a list each time.
import type { ParticipantId } from '../../../engine/index.ts';
import type { ParticipantView } from '../../protocol/view.ts';
import { memoize } from './memoize.ts';

export const byId = memoize(
  (participants: ParticipantView[]): ReadonlyMap<ParticipantId, ParticipantView> =>
    new Map(participants.map((participant) => [participant.id, participant])),
);

const setOf = memoize((ids: ParticipantId[]) => new Set(ids));

export const isAmong = (ids: ParticipantId[], id: ParticipantId): boolean => setOf(ids).has(id);
