// A half-typed Round lives in this browser until it is saved, so that a reload loses nothing.
import { keep, recall } from '$lib/offline/storage.ts';
import { blankSheet, placedOn, type Sheet } from './sheet.ts';

const keyOf = (tournament: string, round: number): string => `paper-round ${tournament} ${round}`;

export const loadSheet = (tournament: string, round: number): Sheet => ({
  ...blankSheet(),
  ...recall<Sheet>(keyOf(tournament, round)),
});

export const storeSheet = (tournament: string, round: number, sheet: Sheet): void =>
  keep(keyOf(tournament, round), placedOn(sheet).length > 0 ? sheet : undefined);
