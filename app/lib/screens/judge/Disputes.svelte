<!-- @component Only their numbers, so that any count of them leaves the Judge calls in view. -->
<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { roundInPlay } from '$view/progress.ts';
  import TableButtons from './TableButtons.svelte';

  const { titled = false, onopen }: { titled?: boolean; onopen: (table: number) => void } =
    $props();

  const live = getTournament();

  const matches = $derived(roundInPlay(live.view)?.matches ?? []);
  const tables = $derived(
    matches.filter(({ status }) => status === 'disputed').map(({ table }) => table),
  );
</script>

{#if tables.length > 0}
  {#if titled}<p class="eyebrow">{m.disputed()}</p>{/if}
  <TableButtons label={m.disputed()} {tables} disputed {onopen} />
{/if}
