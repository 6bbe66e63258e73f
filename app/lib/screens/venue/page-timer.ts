import { onMount } from 'svelte';

/** A page stays long enough to find one name in an alphabetical list. */
export const PAGE_MS = 8_000;

export function everyPage(turn: () => void): void {
  onMount(() => {
    const timer = setInterval(turn, PAGE_MS);
    return () => clearInterval(timer);
  });
}
