<script lang="ts">
  import MinuteButtons from '$lib/screens/judge/MinuteButtons.svelte';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Clock from '$lib/live/parts/Clock.svelte';
  import Button from '$lib/shared/ui/Button.svelte';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import TimerOff from '@lucide/svelte/icons/timer-off';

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
    <MinuteButtons steps={[-1, 1, 5]} onadd={(ms) => live.send({ type: 'addTime', ms })} />
    {#if live.view.clock?.purpose}
      <Button
        size="small"
        icon={TimerOff}
        aria-label={m.timer_stop()}
        title={m.timer_stop()}
        onclick={() => live.send({ type: 'stopTimer' })}
      />
    {/if}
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
    margin-left: auto;
    font-size: clamp(1.9rem, 10vw, 2.5rem);
  }
</style>
