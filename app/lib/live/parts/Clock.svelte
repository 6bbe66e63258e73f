<!-- @component The running Round's clock or the timer between Rounds, sized by the font size. -->
<script lang="ts">
  import { timerLabels } from '$lib/live/text/timers.ts';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { formatTimeLeft } from '$lib/shared/text/format.ts';
  import { timeLeftMs } from '$view/progress.ts';
  import type { Clock } from '$protocol/view.ts';
  import { untrack } from 'svelte';

  interface Props {
    /** `extraMs` is one table's extension. */
    extraMs?: number;
    /** Outside a Tournament's own pages, this gives the clock and the server's time. */
    of?: { clock: Clock | null; now: number };
  }

  const { extraMs = 0, of }: Props = $props();

  const LAST_MINUTES_MS = 5 * 60_000;

  const live = untrack(() => of) ? undefined : getTournament();
  const clock = $derived((of ?? live!.view).clock);
  const left = $derived(clock ? timeLeftMs(clock, (of ?? live!).now) + extraMs : 0);
  const phase = $derived.by(() => {
    if (clock && 'heldMs' in clock) return 'held';
    if (left <= 0) return 'over';
    return left <= LAST_MINUTES_MS ? 'closing' : 'running';
  });
  const labels = {
    held: m.clock_held,
    over: m.clock_over,
    closing: m.clock_left,
    running: m.clock_left,
  };
  const isTicking = $derived(phase === 'running' || phase === 'closing');
  const label = $derived(
    (clock?.purpose && isTicking ? timerLabels[clock.purpose] : labels[phase])(),
  );
</script>

{#if clock}
  <div class="clock {phase}">
    <span class="eyebrow">{label}</span>
    <span class="numeral" role="timer" aria-label={label}>{formatTimeLeft(left)}</span>
  </div>
{/if}

<style>
  .clock {
    display: inline-flex;
    flex: none;
    flex-direction: column;
    align-items: flex-end;
  }

  .eyebrow {
    font-size: max(0.75rem, 0.15em);
    line-height: 1.3;
    white-space: nowrap;
  }

  .held .numeral {
    color: var(--muted);
  }

  .closing .numeral,
  .held .eyebrow {
    color: var(--warn);
  }

  .over > * {
    color: var(--bad);
  }
</style>
