<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Clock from '$lib/tournament/Clock.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';

  const live = getTournament();
  const isHeld = $derived(live.view.clock !== null && 'heldMs' in live.view.clock);
</script>

<div class="controls row spread">
  <div class="buttons row" role="group" aria-label={m.desk_clock()}>
    <Button
      size="small"
      icon={isHeld ? Play : Pause}
      aria-label={isHeld ? m.desk_clock_resume() : m.desk_clock_hold()}
      title={isHeld ? m.desk_clock_resume() : m.desk_clock_hold()}
      onclick={() => live.send({ type: isHeld ? 'startClock' : 'holdClock' })}
    />
    {#each [-1, 1, 5] as minutes (minutes)}
      {const label = $derived(
        minutes < 0 ? m.desk_clock_less() : m.desk_clock_more({ count: minutes }),
      )}
      <Button
        size="small"
        aria-label={label}
        title={label}
        onclick={() => live.send({ type: 'addTime', ms: minutes * 60_000 })}
      >
        {minutes < 0 ? '−' : '+'}{Math.abs(minutes)}
      </Button>
    {/each}
  </div>
  <div class="time"><Clock /></div>
</div>

<style>
  .controls {
    align-items: end;
    padding-top: 0.75rem;
    border-top: 1px solid var(--line);
  }

  .buttons {
    --gap: 0.3rem;
  }

  .time {
    display: flex;
    font-size: 2.5rem;
  }
</style>
