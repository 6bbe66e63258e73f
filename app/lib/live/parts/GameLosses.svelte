<!-- @component What Game Losses do to a Match that is still being played. -->
<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Notice from '$lib/shared/ui/Notice.svelte';
  import type { MatchView } from '$protocol/view.ts';

  const { match }: { match: MatchView } = $props();

  const live = getTournament();
  const { seats, gameLosses = [] } = $derived(match);

  function textFor(id: string): string {
    const name = live.nameOf(id);
    if (seats.length > 2) return m.game_loss_in_pod({ name });
    const count = gameLosses.filter((one) => one === id).length;
    const opponent = live.nameOf(seats.find((other) => other !== id) ?? id);
    return m.game_loss_in_match({ name, opponent, count });
  }
</script>

{#if gameLosses.length > 0}
  <Notice tone="warn">
    {#each new Set(gameLosses) as id (id)}<p role="status">{textFor(id)}</p>{/each}
  </Notice>
{/if}
