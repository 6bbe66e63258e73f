<!-- @component The announcement, and the tables that play on with extra time. -->
<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { formatTimeLeft } from '$lib/shared/text/format.ts';
  import { roundInPlay, timeLeftMs } from '$view/progress.ts';
  import Megaphone from '@lucide/svelte/icons/megaphone';

  const TABLES_SHOWN = 12;
  const LONG_TEXT = 140;

  const live = getTournament();
  const { announcement, clock } = $derived(live.view);
  const extended = $derived(
    (roundInPlay(live.view)?.matches ?? [])
      .filter(({ extraMs, wins }) => !wins && extraMs)
      .map(({ table, extraMs }) => ({ table, ms: extraMs! })),
  );
  const left = $derived(clock ? timeLeftMs(clock, live.now) : 0);
</script>

{#if clock && extended.length > 0}
  <div class="extensions">
    <span class="muted">{m.venue_extensions()}</span>
    <ul role="list" aria-label={m.venue_extensions()}>
      {#each extended.slice(0, TABLES_SHOWN) as { table, ms } (table)}
        <li>
          {m.table_n({ table })}
          <strong class={{ over: left + ms <= 0 }}>
            {#if left > 0}{m.extra_time({ time: formatTimeLeft(ms) })}
            {:else if left + ms > 0}{m.venue_extension_left({ time: formatTimeLeft(left + ms) })}
            {:else}{m.clock_over()}{/if}
          </strong>
        </li>
      {/each}
      {#if extended.length > TABLES_SHOWN}
        <li>{m.venue_more_tables({ count: extended.length - TABLES_SHOWN })}</li>
      {/if}
    </ul>
  </div>
{/if}
{#if announcement}
  <p class={['announcement', { long: announcement.text.length > LONG_TEXT }]} role="status">
    <Megaphone size="1.2em" aria-label={m.announcement()} /><span>{announcement.text}</span>
  </p>
{/if}

<style>
  .extensions {
    display: flex;
    align-items: baseline;
    gap: 0.6em;
    font-size: 0.75em;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em;
  }

  li {
    padding: 0.1em 0.45em;
    background: var(--sunken);
    border-radius: 0.15em;
  }

  strong {
    color: var(--amber);
  }

  .over {
    color: var(--bad);
  }

  .announcement {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.5em;
    padding: 0.3em 0.5em;
    font-size: 1.2em;
    font-weight: 720;
    color: var(--on-amber);
    background: var(--amber);
    border-radius: 0.15em;
  }

  .long {
    font-size: 0.85em;
  }
</style>
