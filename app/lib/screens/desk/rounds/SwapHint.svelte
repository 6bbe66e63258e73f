<!-- @component Says how two players are swapped, and who is picked. -->
<script lang="ts">
  import { seatName } from '$lib/live/text/names.ts';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/shared/ui/Button.svelte';
  import type { Swapping } from './swapping.svelte.ts';

  const { swapping }: { swapping: Swapping } = $props();

  const live = getTournament();
  const { picked, cancel } = $derived(swapping);
</script>

<svelte:window onkeydown={({ key }) => key === 'Escape' && cancel()} />

<div class={['hint row spread no-print', { picking: picked }]}>
  <p role="status">
    {picked ? m.desk_swap_with({ name: seatName(live, picked) }) : m.desk_swap_hint()}
  </p>
  {#if picked}<Button size="small" onclick={cancel}>{m.cancel()}</Button>{/if}
</div>

<style>
  .hint {
    flex-wrap: nowrap;
    min-height: 3.25rem;
    margin-block: -0.5rem;
    padding: 0.25rem 0.5rem 0.25rem 0.85rem;
    line-height: 1.25;
    color: var(--muted);
    border-radius: var(--radius);
  }

  .picking {
    position: sticky;
    top: 0.5rem;
    z-index: 2;
    font-weight: 620;
    color: var(--on-amber);
    background: var(--amber);
  }
</style>
