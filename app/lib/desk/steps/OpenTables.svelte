<!-- @component How far the running Round is, and a shortcut to each table that is still playing. -->
<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/ui/Button.svelte';
  import { roundInPlay } from '$protocol/progress.ts';
  import { getDesk } from '../desk.svelte.ts';

  const SHOWN = 18;

  const live = getTournament();
  const desk = getDesk();
  const matches = $derived(roundInPlay(live.view)?.matches ?? []);
  const open = $derived(matches.filter(({ wins }) => !wins));
  const progress = $derived({ reported: matches.length - open.length, total: matches.length });
</script>

{#if open.length > 0}
  {#if desk.step.kind !== 'results'}<p class="eyebrow">{m.desk_outstanding_tables()}</p>{/if}
  <div class="row" role="group" aria-label={m.desk_outstanding_tables()}>
    {#each open.slice(0, SHOWN) as { table } (table)}
      <Button aria-label={m.table_n({ table })} onclick={() => desk.openTable(table)}>
        <span class="numeral">{table}</span>
      </Button>
    {/each}
    {#if open.length > SHOWN}
      <span class="small muted">{m.desk_more({ count: open.length - SHOWN })}</span>
    {/if}
  </div>
  <div class="progress small muted">
    <span class="bar" style:--done="{(100 * progress.reported) / progress.total}%"></span>
    {m.results_in(progress)}
  </div>
{/if}

<style>
  .row {
    --gap: 0.4rem;
  }

  .row > :global(.button) {
    min-width: var(--tap);
    padding-inline: 0.5rem;
    font-size: 1.35rem;
    color: var(--amber);
  }

  .progress {
    display: flex;
    align-items: center;
    gap: 0.75rem;
  }

  .bar {
    flex: 1;
    height: 0.4rem;
    background: linear-gradient(to right, var(--amber) var(--done), var(--sunken) 0);
    border-radius: 1rem;
  }
</style>
