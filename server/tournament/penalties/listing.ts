import type { ParticipantId } from '../../../engine/index.ts';
import type { Penalty } from '../../protocol/judging.ts';
import { memoize } from '../view/memoize.ts';
import type { StoredPenalty } from './events.ts';

const shown = memoize(({ caused, ...penalty }: StoredPenalty): Penalty => penalty);

export const listPenalties = memoize((penalties: StoredPenalty[]) => penalties.map(shown));

const byPlayer = memoize((penalties: StoredPenalty[]) => {
  const lists = new Map<ParticipantId, Penalty[]>();
  for (const one of listPenalties(penalties))
    lists.set(one.participant, [...(lists.get(one.participant) ?? []), one]);
  return lists;
});

const NONE: Penalty[] = [];

export const penaltiesOf = (penalties: StoredPenalty[], id: ParticipantId): Penalty[] =>
  byPlayer(penalties).get(id) ?? NONE;
