import type { ParticipantView, TournamentView } from '$protocol/view.ts';
import { areDivisionsFixed } from '$view/settings.ts';

/** Returns those who still need a Division, for as long as they can be given one. */
export const unplacedIn = (view: TournamentView): ParticipantView[] =>
  view.settings.divisions.length > 0 && !areDivisionsFixed(view)
    ? view.participants.filter(({ division }) => !division)
    : [];
