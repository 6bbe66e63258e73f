// A half-typed Round lives in this browser until it is saved, so that a reload loses nothing.
import { blankSheet, placedOn, type Sheet } from './sheet.ts';

const keyOf = (tournament: string, round: number): string => `paper-round ${tournament} ${round}`;

export function loadSheet(tournament: string, round: number): Sheet {
  try {
    return {
      ...blankSheet(),
      ...JSON.parse(localStorage.getItem(keyOf(tournament, round)) ?? '{}'),
    };
  } catch {
    return blankSheet();
  }
}

export function storeSheet(tournament: string, round: number, sheet: Sheet): void {
  try {
    if (placedOn(sheet).length === 0) localStorage.removeItem(keyOf(tournament, round));
    else localStorage.setItem(keyOf(tournament, round), JSON.stringify(sheet));
  } catch {
    // A browser that forbids storage can still enter the Round in one go.
  }
}
