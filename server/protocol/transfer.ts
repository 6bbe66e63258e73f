// What `POST /api/tournaments/import` takes and answers.
import type { Status } from './view.ts';

/** Room for the export of the largest Tournament, with a long decklist for everybody. */
export const IMPORT_MEGABYTES = 200;
export const IMPORT_BYTES = IMPORT_MEGABYTES * 1024 * 1024;
/** For an import or a card file, the largest of which has to pass a venue's Wi-Fi. */
export const UPLOAD_MS = 30 * 60_000;

export interface ImportedTournament {
  id: string;
  name: string;
  participants: number;
  rounds: number;
  status: Status;
  /** Another program's event that goes on: its file may not give the Rounds and the cut to come. */
  checkPlan?: true;
  /** The file had a Match for third place, which Tablecall's brackets do not. */
  thirdPlaceLeftOut?: true;
  /** The names of those who registered in TOM, and were in no flight once the event had started. */
  playersLeftOut?: string[];
}

export interface Imported {
  /** The first of `ids`. */
  id: string;
  /** More than one where a Pokémon event was played in several flights. */
  ids: string[];
  tournaments: ImportedTournament[];
}
