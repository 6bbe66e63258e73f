import type { ParticipantView, TournamentView } from '../../protocol/view.ts';

/** A draft's seating comes before its first Round, and ends the player meeting too. */
export const isBeforePlay = ({ status, openings }: TournamentView): boolean =>
  status === 'registration' && openings.length === 0;

/** Tells whether players may give their own real name and player id. Staff always may. */
export const mayGiveIdentity = ({ status, settings }: TournamentView): boolean =>
  settings.judging && status === 'registration';

/** Returns those who have a table at the player meeting, while it is on. */
export const atMeeting = (view: TournamentView): ParticipantView[] =>
  isBeforePlay(view) ? view.participants.filter(({ meetingTable }) => meetingTable) : [];
