import type { TournamentSummary } from './answers.ts';

export type NamedTournament = Pick<TournamentSummary, 'id' | 'name'>;

/** `GET /api/me/deletion`. Both lists hold Tournaments with no other Organizer, newest first. */
export interface DeletionEffects {
  /** Public or unlisted, and not over: they would stay, with nobody to run them. */
  unattended: NamedTournament[];
  /** Private: they would go with the Account. */
  deleted: NamedTournament[];
  lastAdmin: boolean;
}
