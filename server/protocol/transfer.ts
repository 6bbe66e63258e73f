// What `POST /api/tournaments/import` takes and answers.
import type { Status } from './view.ts';

/**
 * This leaves room for the export of the largest Tournament, with a long decklist for everybody.
 */
export const IMPORT_MEGABYTES = 200;
export const IMPORT_BYTES = IMPORT_MEGABYTES * 1024 * 1024;
/** An import or a card file may take this long, because the largest has to pass a venue's Wi-Fi. */
export const UPLOAD_MS = 30 * 60_000;

export interface ImportedTournament {
  id: string;
  name: string;
  participants: number;
  rounds: number;
  status: Status;
  /**
   * This is set for another program's unfinished event, whose file may not give the Rounds and the
   * cut to come.
   */
  checkPlan?: true;
  /** These players registered in TOM, but were in no flight once the event had started. */
  playersLeftOut?: string[];
}

export interface Imported {
  /** `id` is the first of `ids`. */
  id: string;
  /** There is more than one id if the flights of a Pokémon event cannot share their Rounds. */
  ids: string[];
  tournaments: ImportedTournament[];
}
