<!-- @component One tap starts the clock for drafting or deckbuilding, where that comes next. -->
<script lang="ts">
  import { timerLabels } from '$lib/live/text/timers.ts';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/shared/ui/Button.svelte';
  import Timer from '@lucide/svelte/icons/timer';
  import { getDesk } from '../desk.svelte.ts';
  import { usualTimers } from '../floor/timers.ts';

  const live = getTournament();
  const desk = getDesk();

  const timers = $derived.by(() => {
    const isAhead = ['pair', 'start', 'repair'].includes(desk.step.kind);
    const all = isAhead ? usualTimers(live.view, desk.facts.nextPhase ?? 0) : [];
    return all.slice(all.findIndex(([purpose]) => purpose === live.view.clock?.purpose) + 1);
  });
</script>

{#if timers.length > 0}
  <div class="row" role="group" aria-label={m.timer_title()}>
    {#each timers as [purpose, minutes] (purpose)}
      <Button
        size="small"
        icon={Timer}
        onclick={() => desk.send({ type: 'startTimer', purpose, ms: minutes * 60_000 })}
      >
        {m.timer_usual({ purpose: timerLabels[purpose](), minutes })}
      </Button>
    {/each}
  </div>
{/if}

<style>
  div > :global(*) {
    flex: 1 1 auto;
  }
</style>
