import type { ParticipantId } from '../../../engine/index.ts';
import type { Tournament } from '../state.ts';
import { deckInPlay } from '../view/deck-phases.ts';
import { memoizeBy } from '../view/memoize.ts';
import { deckChoiceOf } from './choices.ts';

/** Tells whether somebody has registered the deck that is played now. */
export const hasList = ({ view, details }: Tournament, id: ParticipantId): boolean =>
  deckChoiceOf(details[id], deckInPlay(view)) !== undefined;

/**
 * Returns those who are still in and have no list. It is null while no lists are wanted, which is
 * until they are required or somebody has registered one.
 */
export const withoutList = memoizeBy(
  ({ details, view }: Tournament) => [details, view.participants, view.settings, view.openings],
  (tournament): ParticipantId[] | null => {
    const { participants, settings } = tournament.view;
    const lacking = participants.filter(({ id }) => !hasList(tournament, id));
    if (lacking.length === participants.length && !settings.listsRequired) return null;
    return lacking.filter(({ dropped }) => !dropped).map(({ id }) => id);
  },
);

/** Returns those who still owe a list. Nobody does unless lists are required. */
export const owingLists = (tournament: Tournament): ParticipantId[] =>
  tournament.view.settings.listsRequired ? withoutList(tournament)! : [];
