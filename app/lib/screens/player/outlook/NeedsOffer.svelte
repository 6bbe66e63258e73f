<!-- @component Loads "What do I need for Day 2?" only for a player who is on the way there. -->
<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import Lazy from '$lib/shared/ui/Lazy.svelte';

  const live = getTournament();
  const { needs, gate } = $derived(live.player ?? { needs: null, gate: null });
</script>

{#if needs && gate}<Lazy
    load={() => import('./PointsNeeded.svelte')}
    props={{ gate, needs }}
  />{/if}
