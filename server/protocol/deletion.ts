import type { TournamentSummary } from './answers.ts';

export type NamedTournament = Pick<TournamentSummary, 'id' | 'name'>;

/**
 * This is the answer to `GET /api/me/deletion`. Both lists hold Tournaments with no other
 * Organizer, newest first.
 */
export interface DeletionEffects {
  /**
   * These public or unlisted Tournaments are not over. They would stay, with nobody to run them.
   */
  unattended: NamedTournament[];
  /** These private Tournaments would be deleted with the Account. */
  deleted: NamedTournament[];
  lastAdmin: boolean;
}
