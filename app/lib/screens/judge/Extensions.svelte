<!-- @component The time left at each table that has extra time and is still playing. -->
<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { formatTimeLeft } from '$lib/shared/text/format.ts';
  import { runningRound, timeLeftMs } from '$view/progress.ts';
  import { extraTimeText } from './extra-time.ts';

  const live = getTournament();
  const { clock } = $derived(live.view);
  const extended = $derived(
    runningRound(live.view)?.matches.filter(({ extraMs, wins }) => !wins && extraMs) ?? [],
  );
</script>

{#if clock && extended.length > 0}
  <section class="card">
    <h2 class="eyebrow">{m.floor_extension()}</h2>
    <ul class="small" role="list" aria-label={m.floor_extension()}>
      {#each extended as { table, extraMs = 0 } (table)}
        <li class="row">
          <strong>{m.table_n({ table })}</strong>
          <span class="muted">{extraTimeText(extraMs)}</span>
          <span class="numeral">{formatTimeLeft(timeLeftMs(clock, live.now) + extraMs)}</span>
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  section {
    padding-block: 0.85rem;
  }

  .numeral {
    margin-left: auto;
    font-size: 1.25rem;
  }
</style>
