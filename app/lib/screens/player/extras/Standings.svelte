<!-- @component A hall's standings open in small steps, none of which stalls a slow phone. -->
<script lang="ts" module>
  // A page's first number format loads the data for all of them, which is a step of its own.
  new Intl.NumberFormat().format(0);
</script>

<script lang="ts">
  import type { ParticipantId } from '$engine';
  import StandingsTable from '$lib/live/parts/StandingsTable.svelte';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { drawGradually, nextTask } from '$lib/shared/ui/gradual.ts';
  import { hydration } from '$lib/shared/ui/hydration.svelte.ts';
  import { HALL } from '$protocol/parts.ts';
  import { onMount } from 'svelte';

  const { mine, size }: { mine: ParticipantId | null; size?: number } = $props();

  const live = getTournament();
  const isAtOnce = !hydration.done || live.overview.size < HALL;
  let isReady = $state(isAtOnce);
  if (!isAtOnce) drawGradually();

  onMount(async () => {
    if (isAtOnce) return;
    await nextTask();
    await live.rankAhead();
    await nextTask();
    isReady = true;
  });
</script>

{#if isReady}<StandingsTable {mine} {size} />{/if}
