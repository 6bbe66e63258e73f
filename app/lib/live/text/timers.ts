import { m } from '$lib/paraglide/messages.js';
import type { TimerPurpose } from '$protocol/view.ts';

export const timerLabels: Record<TimerPurpose, () => string> = {
  drafting: m.timer_drafting,
  deckbuilding: m.timer_deckbuilding,
  break: m.timer_break,
};
