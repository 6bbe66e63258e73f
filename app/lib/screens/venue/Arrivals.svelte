<!-- @component The names as they arrive, the latest first. -->
<script lang="ts">
  import OneLineName from '$lib/live/parts/OneLineName.svelte';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { fieldSize } from '$lib/shared/text/field.ts';
  import Board from './Board.svelte';
  import { nameWidth } from './widths.ts';

  const live = getTournament();
</script>

{#if live.participants.length === 0}
  <p class="muted">{m.no_players_text()}</p>
{:else}
  <Board
    title={fieldSize(live.view)}
    items={live.participants.toReversed()}
    rowWidth={nameWidth(live.names) + 1.6}
  >
    {#snippet row({ id })}<strong class="truncate"><OneLineName {id} /></strong>{/snippet}
  </Board>
{/if}

<style>
  p {
    display: grid;
    flex: 1;
    align-content: center;
    font-size: 1.2em;
  }
</style>
