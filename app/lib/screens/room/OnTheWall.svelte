<script lang="ts">
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/shared/ui/Button.svelte';
  import EmptyState from '$lib/shared/ui/EmptyState.svelte';
  import { hasEnded } from '$lib/shared/venue/ended.ts';
  import Presentation from '@lucide/svelte/icons/presentation';
  import ClockRow from './ClockRow.svelte';
  import EventRow from './EventRow.svelte';
  import type { OwnWall } from './own-wall.svelte.ts';

  const { wall }: { wall: OwnWall } = $props();
  const { tournaments, clocks } = $derived(wall.setup);
  const over = $derived(tournaments.filter(hasEnded));

  async function clear(): Promise<void> {
    for (const { id } of over) await wall.change('DELETE', `/tournaments/${id}`);
  }
</script>

{#if wall.count === 0}
  <EmptyState icon={Presentation} title={m.wall_none()} text={m.wall_none_text()} />
{:else}
  <h2 class="eyebrow">{m.wall_on()}</h2>
  <ul class="card flush divided" role="list" aria-label={m.wall_on()}>
    {#each tournaments as event (event.id)}<EventRow {wall} {event} />{/each}
    {#each clocks as plain (plain.id)}<ClockRow {wall} {plain} />{/each}
  </ul>
  {#if over.length > 1}
    <div class="row"><Button size="small" onclick={clear}>{m.wall_clear()}</Button></div>
  {/if}
{/if}
