<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { pointsBefore } from '$view/ranks.ts';
  import List from './List.svelte';
  import { withoutMatch, type SheetProps } from './sheet.ts';

  const { round, number }: SheetProps = $props();

  const live = getTournament();
  const points = $derived(pointsBefore(live.view, number));
  const width = $derived(Math.max(2, ...round.matches.map(({ seats }) => seats.length)));
  const places = $derived([...Array(width).keys()]);
  const columns = $derived([
    { label: m.table(), figure: true },
    ...places.map((seat) => ({ label: m.seat_n({ seat: seat + 1 }) })),
  ]);
</script>

{#snippet player(id: string | undefined)}
  <td>
    {#if id}{live.nameOf(id)} <small>({points.get(id)})</small>{/if}
  </td>
{/snippet}

<List
  title={m.print_by_table()}
  {number}
  {columns}
  rows={[...round.matches, ...withoutMatch(round)]}
>
  {#snippet cells(row)}
    {#if 'seats' in row}
      <td class="figure key">{row.table}</td>
      {#each places as seat (seat)}{@render player(row.seats[seat])}{/each}
    {:else}
      <td class="figure key">–</td>
      {@render player(row.id)}
      <td colspan={width - 1}>{row.label}</td>
    {/if}
  {/snippet}
</List>

<style>
  small {
    white-space: nowrap;
  }
</style>
