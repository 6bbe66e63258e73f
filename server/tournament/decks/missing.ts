import type { ParticipantId } from '../../../engine/index.ts';
import type { PrivateDetails, Tournament } from '../state.ts';
import { memoize } from '../view/memoize.ts';
import { droppedIds } from '../view/progress.ts';

export const hasList = (own: PrivateDetails | undefined): boolean => own?.deck !== undefined;

const withoutList = memoize((details: Tournament['details']): ParticipantId[] =>
  Object.keys(details).filter((id) => !hasList(details[id])),
);

/** Returns those who still owe a list. Nobody does unless lists are required. */
export function owingLists({ view, details }: Tournament): ParticipantId[] {
  if (!view.settings.listsRequired) return [];
  const dropped = droppedIds(view);
  return withoutList(details).filter((id) => !dropped.has(id));
}
