import type { MatchView, TournamentView } from '$protocol/view.ts';
import { atMeeting } from '$view/before-round-one.ts';
import { isSoldOut } from '$view/door.ts';
import { draftUnderWay } from '$view/drafts.ts';
import { isSignUpOpen, roundInPlay } from '$view/progress.ts';

export const isMeeting = (view: TournamentView): boolean => atMeeting(view).length > 0;

export const isLobby = (view: TournamentView): boolean =>
  view.status === 'registration' && draftUnderWay(view) === undefined && !isMeeting(view);

export const takesSignUps = (view: TournamentView): boolean =>
  isSignUpOpen(view) && !isSoldOut(view, view.participants.length);

export const stillPlaying = (view: TournamentView): MatchView[] =>
  roundInPlay(view)?.matches.filter(({ wins }) => !wins) ?? [];

/** Until Results come in, people are still looking for their tables. */
export const isSettledIn = (matches: MatchView[]): boolean =>
  matches.filter(({ wins }) => wins).length >= matches.length / 4;
