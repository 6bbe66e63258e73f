import type { ParticipantId } from '../../../engine/index.ts';
import type { Tournament } from '../state.ts';
import { runningMatchOf } from '../view/progress.ts';
import { cutSeedsOf } from '../view/record.ts';
import { hasList } from './missing.ts';

export const hasAgreed = ({ view, details }: Tournament, id: ParticipantId): boolean =>
  details[id]?.openTo === view.settings.openLists;

function circleOf({ view }: Tournament, reader: ParticipantId): ParticipantId[] {
  if (view.settings.openLists === 'opponents') return runningMatchOf(view, reader)?.seats ?? [];
  const seeds =
    view.settings.openLists === 'cut' && view.status === 'cut' ? cutSeedsOf(view) : null;
  return seeds?.includes(reader) ? seeds : [];
}

/**
 * Returns those whose lists are open to a player now. Each has agreed to just this kind of open
 * lists, and nobody reads without showing a list of their own.
 */
export function listsOpenTo(tournament: Tournament, reader: ParticipantId | null): ParticipantId[] {
  const isOpen = (id: ParticipantId): boolean =>
    hasList(tournament, id) && hasAgreed(tournament, id);
  return reader && isOpen(reader) ? circleOf(tournament, reader).filter(isOpen) : [];
}
