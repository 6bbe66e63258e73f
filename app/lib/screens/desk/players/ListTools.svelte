<!-- @component What a competitive event's list can do: sort by points, and act on many at once. -->
<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import type { ParticipantView } from '$protocol/view.ts';
  import { isOver } from '$view/progress.ts';
  import ManyPlayers from './ManyPlayers.svelte';
  import type { Sorting } from './sorting.svelte.ts';

  const { sorting, rows }: { sorting: Sorting; rows: ParticipantView[] } = $props();

  const live = getTournament();
</script>

{#if sorting.isOffered}
  <select
    class="no-print"
    aria-label={m.sort_label()}
    bind:value={() => sorting.by, (by) => (sorting.by = by)}
  >
    <option value="name">{m.sort_by_name()}</option>
    <option value="points">{m.sort_by_points()}</option>
  </select>
{/if}
{#if !isOver(live.view)}
  <ManyPlayers
    listed={rows.map(({ id }) => id)}
    order={sorting.isByPoints ? m.sort_by_points() : m.many_list_order()}
    detailOf={sorting.pointsText}
  />
{/if}

<style>
  select {
    width: auto;
    margin-right: auto;
  }
</style>
