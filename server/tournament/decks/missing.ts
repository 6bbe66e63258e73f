import type { ParticipantId } from '../../../engine/index.ts';
import type { Tournament } from '../state.ts';
import { deckInPlay } from '../view/deck-phases.ts';
import { memoize } from '../view/memoize.ts';
import { droppedIds } from '../view/progress.ts';
import { deckChoiceOf } from './choices.ts';

/** Tells whether somebody has registered the deck that is played now. */
export const hasList = ({ view, details }: Tournament, id: ParticipantId): boolean =>
  deckChoiceOf(details[id], deckInPlay(view)) !== undefined;

const missingByPhase = memoize<Tournament['details'], Map<number, ParticipantId[]>>(
  () => new Map(),
);

function withoutList(tournament: Tournament): ParticipantId[] {
  const [known, phase] = [missingByPhase(tournament.details), deckInPlay(tournament.view)];
  if (!known.has(phase))
    known.set(
      phase,
      Object.keys(tournament.details).filter((id) => !hasList(tournament, id)),
    );
  return known.get(phase)!;
}

/** Returns those who still owe a list. Nobody does unless lists are required. */
export function owingLists(tournament: Tournament): ParticipantId[] {
  const { view } = tournament;
  if (!view.settings.listsRequired) return [];
  const dropped = droppedIds(view);
  return withoutList(tournament).filter((id) => !dropped.has(id));
}
