import { keep, recall } from '$lib/shared/storage.ts';
import { onMount } from 'svelte';

const KEY = 'kept:ticks';

/** Holds the lines that a Judge has ticked off. Those of the latest check outlast a reload. */
export class Ticks {
  #lines = $state.raw<string[]>([]);
  readonly #check: string;

  /** Create it while a component is being set up. */
  constructor(check: string) {
    this.#check = check;
    onMount(() => {
      const kept = recall<{ check: string; lines: string[] }>(KEY);
      if (kept?.check === check) this.#lines = kept.lines;
    });
  }

  has(line: string): boolean {
    return this.#lines.includes(line);
  }

  set(line: string, isTicked: boolean): void {
    this.#lines = [...this.#lines.filter((other) => other !== line), ...(isTicked ? [line] : [])];
    keep(KEY, { check: this.#check, lines: this.#lines });
  }
}
