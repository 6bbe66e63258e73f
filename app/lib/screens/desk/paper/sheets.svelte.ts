import { keep, recall } from '$lib/shared/storage.ts';
import { SvelteMap } from 'svelte/reactivity';
import { blankSheet, placedOn, type Sheet } from './sheet.ts';

/**
 * Holds the half-typed Rounds. They live in this browser until they are saved, so a reload loses
 * none.
 */
export class Sheets {
  readonly #tournament: string;
  /** Only the sheets with something on them are kept, by their Round. */
  readonly typed = new SvelteMap<number, Sheet>();

  constructor(tournament: string) {
    this.#tournament = tournament;
  }

  /** Reads what this browser has kept, which the server that renders the page cannot. */
  load(lastRound: number): void {
    for (let round = 1; round <= lastRound; round++) {
      this.write(round, { ...blankSheet(), ...recall<Sheet>(this.#keyOf(round)) });
    }
  }

  of(round: number): Sheet {
    return this.typed.get(round) ?? blankSheet();
  }

  write(round: number, sheet: Sheet): void {
    const isBlank = placedOn(sheet).length === 0;
    if (isBlank) this.typed.delete(round);
    else this.typed.set(round, sheet);
    keep(this.#keyOf(round), isBlank ? undefined : sheet);
  }

  discard(round: number): void {
    this.write(round, blankSheet());
  }

  #keyOf(round: number): string {
    return `paper-round ${this.#tournament} ${round}`;
  }
}
