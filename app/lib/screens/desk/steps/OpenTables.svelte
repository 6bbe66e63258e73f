<!-- @component How far the running Round is, and a shortcut to each table that is still playing. -->
<script lang="ts">
  import TableButtons from '$lib/screens/judge/TableButtons.svelte';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { roundInPlay } from '$view/progress.ts';
  import { getDesk } from '../desk.svelte.ts';

  const live = getTournament();
  const desk = getDesk();
  const matches = $derived(roundInPlay(live.view)?.matches ?? []);
  const open = $derived(matches.filter(({ wins }) => !wins));
  const progress = $derived({ reported: matches.length - open.length, total: matches.length });
</script>

{#if open.length > 0}
  {#if desk.step.kind !== 'results'}<p class="eyebrow">{m.desk_outstanding_tables()}</p>{/if}
  <TableButtons
    label={m.desk_outstanding_tables()}
    tables={open.map(({ table }) => table)}
    onopen={desk.openTable}
  />
  <div class="progress small muted">
    <span class="bar" style:--done="{(100 * progress.reported) / progress.total}%"></span>
    {m.results_in(progress)}
  </div>
{/if}

<style>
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
