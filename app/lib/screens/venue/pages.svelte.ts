import { onMount } from 'svelte';

/** A page stays long enough to find one name in an alphabetical list. */
export const PAGE_MS = 8_000;

export interface Pages {
  /** Pages count from 0. */
  readonly current: number;
  turn: () => void;
}

/** Goes round `count` pages, and calls `ondone` each time that it leaves the last. */
export function pagesOf(count: () => number, ondone: () => void): Pages {
  let reached = $state(0);
  const current = $derived(reached < count() ? reached : 0);
  return {
    get current() {
      return current;
    },
    turn() {
      reached = current + 1 < count() ? current + 1 : 0;
      if (reached === 0) ondone();
    },
  };
}

/** Turns the pages by itself while the calling component is shown. */
export function timedPages(count: () => number, ondone: () => void): Pages {
  const pages = pagesOf(count, ondone);
  onMount(() => {
    const timer = setInterval(pages.turn, PAGE_MS);
    return () => clearInterval(timer);
  });
  return pages;
}
