<!-- @component What the desk should know of the room: its tables, its phones and its feature Match. -->
<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import TableWarnings from '$lib/shared/venue/TableWarnings.svelte';
  import type { TableRange } from '$protocol/walls.ts';
  import { featuredIn } from '$view/feature.ts';
  import { isOver } from '$view/progress.ts';
  import { getDesk } from '../desk.svelte.ts';
  import Featured from './Featured.svelte';
  import Phones from './Phones.svelte';
  import { expectsPhones, getRoom } from './room.svelte.ts';

  const live = getTournament();
  const desk = getDesk();
  const room = getRoom();
  const featured = $derived(featuredIn(live.view));

  async function move(settings: TableRange): Promise<void> {
    const { repair } = desk.facts;
    const hasMoved = settings.firstTable !== live.view.settings.firstTable;
    await desk.send({ type: 'updateSettings', settings });
    // A repair's tables were numbered when it was proposed.
    if (repair && hasMoved) {
      const round = live.view.rounds.length;
      await desk.send({ type: 'proposeRepair', round, keep: repair.keep, tables: repair.reseated });
    }
    await room.read();
  }
</script>

{#if room.value && !isOver(live.view)}<TableWarnings check={room.value.tables} onmove={move} />{/if}
{#if live.view.status === 'registration' && expectsPhones(live) && desk.tab !== 'links'}
  <Phones brief />
{/if}
{#if featured}<Featured match={featured} />{/if}
