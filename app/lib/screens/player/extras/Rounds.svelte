<script lang="ts">
  import type { ParticipantId } from '$engine';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { roundName } from '$lib/live/text/rounds.ts';
  import PairingsList from '$lib/live/parts/PairingsList.svelte';

  const { mine, size }: { mine: ParticipantId | null; size?: number } = $props();

  const live = getTournament();
  const latest = $derived(live.view.rounds.length);
  // The reader's choice holds until another Round starts.
  let shown = $derived(latest);
  const round = $derived(live.view.rounds[shown - 1]);
</script>

{#if latest > 1}
  <select aria-label={m.round()} bind:value={shown}>
    {#each { length: latest }, index (index)}
      <option value={index + 1}>{roundName(live, index + 1)}</option>
    {/each}
  </select>
{/if}
{#if round}<PairingsList {round} {mine} {size} />{/if}

<style>
  select {
    align-self: start;
    width: auto;
    font-weight: 640;
  }
</style>
