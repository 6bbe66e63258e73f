import type { MatchView, TournamentView } from '$protocol/view.ts';
import { draftUnderWay } from '$view/drafts.ts';

export const isLobby = (view: TournamentView): boolean =>
  view.status === 'registration' && draftUnderWay(view) === undefined;

/** Until Results come in, people are still looking for their tables. */
export const isSettledIn = (matches: MatchView[]): boolean =>
  matches.filter(({ wins }) => wins).length >= matches.length / 4;
