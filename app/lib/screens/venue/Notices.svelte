<!-- @component What happens at time, the feature Match, extra time and the announcement. -->
<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { formatTimeLeft } from '$lib/shared/text/format.ts';
  import { timeUpRule } from '$lib/shared/text/labels.ts';
  import { featuredIn } from '$view/feature.ts';
  import { timeLeftMs } from '$view/progress.ts';
  import Announcement from './Announcement.svelte';
  import { stillPlaying } from './moments.ts';

  /** A shared wall shows the announcement `except` by itself. */
  const { except }: { except?: string } = $props();

  const TABLES_SHOWN = 12;

  const live = getTournament();
  const { announcement, clock } = $derived(live.view);
  const playing = $derived(stillPlaying(live.view));
  const extended = $derived(playing.filter(({ extraMs }) => extraMs));
  const left = $derived(clock ? timeLeftMs(clock, live.now) : 0);
  const featured = $derived(featuredIn(live.view));
</script>

{#if clock && left <= 0 && playing.length > 0}<p class="time-up">
    {timeUpRule(live.view.settings)}
  </p>{/if}
{#if featured && !featured.wins}
  <p class="featured truncate">
    <strong>{m.feature_match()}</strong> · {m.table_n({ table: featured.table })} · {featured.seats
      .map(live.nameOf)
      .join(' – ')}
  </p>
{/if}
{#if clock && extended.length > 0}
  <div class="extensions">
    <span class="muted">{m.venue_extensions()}</span>
    <ul role="list" aria-label={m.venue_extensions()}>
      {#each extended.slice(0, TABLES_SHOWN) as { table, extraMs = 0 } (table)}
        <li>
          {m.table_n({ table })}
          <strong class={{ over: left + extraMs <= 0 }}>
            {#if left > 0}{m.extra_time({ time: formatTimeLeft(extraMs) })}
            {:else if left + extraMs > 0}{m.venue_extension_left({
                time: formatTimeLeft(left + extraMs),
              })}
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
{#if announcement && announcement.text !== except}<Announcement text={announcement.text} />{/if}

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

  .time-up {
    padding: 0.2em;
    font-weight: 680;
    text-align: center;
    background: var(--bad-soft);
    border-radius: 0.15em;
  }

  .featured {
    font-size: 0.75em;
  }
</style>
