<!-- @component A repair may give a no-show's opponent a Match in place of their free win. -->
<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { namesOf } from '$lib/live/text/names.ts';
  import Notice from '$lib/shared/ui/Notice.svelte';
  import type { RoundView } from '$protocol/view.ts';

  const { round, tables }: { round: RoundView; tables: number[] } = $props();

  const live = getTournament();
  const winners = $derived(
    round.matches.flatMap(({ table, seats, forfeits }) =>
      tables.includes(table) ? seats.filter((id) => !forfeits?.includes(id)) : [],
    ),
  );
</script>

{#if winners.length > 0}
  <Notice tone="warn">
    {m.repair_free_wins({ count: winners.length, names: namesOf(live, winners) })}
  </Notice>
{/if}
