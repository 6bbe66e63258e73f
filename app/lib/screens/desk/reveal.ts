import { tick } from 'svelte';
import type { DeskTab, LiveDesk } from './desk.svelte.ts';

/** Opens a tab and puts the cursor in its first field, which a phone then scrolls to. */
export async function reveal(
  desk: LiveDesk,
  tab: DeskTab,
  field = 'input, textarea',
): Promise<void> {
  desk.tab = tab;
  await tick();
  document.querySelector<HTMLElement>(`[role=tabpanel] :is(${field})`)?.focus();
}

export function typeInRound(desk: LiveDesk): Promise<void> {
  desk.paperRound = desk.step.round;
  return reveal(desk, 'round');
}
