<!-- @component What needs the Organizer in each event that is being played, as it happens. -->
<script lang="ts">
  import Clock from '$lib/live/parts/Clock.svelte';
  import { serverTime } from '$lib/live/server-time.svelte.ts';
  import { roundTitle } from '$lib/live/text/stages.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Badge from '$lib/shared/ui/Badge.svelte';
  import Button from '$lib/shared/ui/Button.svelte';
  import { wallColours } from '$lib/shared/venue/colours.ts';
  import type { MyTournament } from '$protocol/answers.ts';
  import type { Running, RunningEvent, TableList } from '$protocol/walls.ts';

  const { running, mine }: { running: Running; mine: MyTournament[] } = $props();

  const time = serverTime(() => running.now);

  const named = ({ count, first }: TableList): { count: number; tables: string } => ({
    count,
    tables: first.join(', ') + (count > first.length ? ', …' : ''),
  });

  function progressOf({ isRoundRunning, open, tables }: RunningEvent): string {
    if (!isRoundRunning) return m.running_between();
    if (open.count === 0) return m.venue_all_in();
    return open.count === open.first.length && open.count < tables
      ? m.venue_still_playing(named(open))
      : m.running_open({ count: open.count });
  }
</script>

<ul role="list" aria-label={m.running_now()}>
  {#each running.tournaments as event (event.id)}
    {const { id, name, colour, clock, disputes, calls, announcement } = $derived(event)}
    <li class="card felt" aria-label={name} style:--amber={colour && wallColours[colour]}>
      <div class="words">
        <h3 class="clamp"><a href="/t/{id}/desk">{name}</a></h3>
        <p><strong>{roundTitle(event)}</strong> · {progressOf(event)}</p>
      </div>
      <div class="time"><Clock of={{ clock, now: time.now }} /></div>
      <div class="more row">
        {#if disputes.count > 0}<Badge tone="bad">{m.running_disputes(named(disputes))}</Badge>{/if}
        {#if calls.count > 0}<Badge tone="warn">{m.running_calls(named(calls))}</Badge>{/if}
        {#if announcement}<p class="small muted truncate">
            {m.announcement()}: {announcement}
          </p>{/if}
        {#if mine.some((one) => one.id === id && one.playing)}
          <Button size="small" href="/t/{id}">{m.my_matches()}</Button>
        {/if}
      </div>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6rem;
  }

  li {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 0 1rem;
    padding: 0.9rem 1.25rem 0.9rem 1.6rem;
    box-shadow: inset 0.6rem 0 var(--amber);
  }

  h3 {
    font-size: 1.3rem;
    line-height: 1.2;
  }

  h3 a {
    color: inherit;
    text-decoration: none;
  }

  h3 a::after {
    content: '';
    position: absolute;
    inset: 0;
  }

  .time {
    display: flex;
    font-size: 2.5rem;
  }

  .more {
    --gap: 0 0.5rem;
    grid-column: 1 / -1;
  }

  .more > :global(*) {
    max-width: 100%;
    margin-top: 0.5rem;
    white-space: normal;
  }
</style>
