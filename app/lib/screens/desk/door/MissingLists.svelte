<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { headcount } from '$lib/shared/text/field.ts';
  import Notice from '$lib/shared/ui/Notice.svelte';
  import { phaseAt } from '$view/plan.ts';
  import { isOver } from '$view/progress.ts';

  const live = getTournament();
  const count = $derived(live.staff?.listsOwed ?? 0);
  // Nobody can have a list for a draft that has not been seated.
  const awaitsDraft = $derived(
    live.view.openings.length === 0 && phaseAt(live.view, 0).pools === 'draft',
  );
</script>

{#if count > 0 && !awaitsDraft && !isOver(live.view)}
  <Notice tone="warn">
    {m.lists_owed({ count, players: headcount(live.view.settings, count) })}
    <a href="/t/{live.id}/decks?show=all">{m.lists_see_who()}</a>
  </Notice>
{/if}
