<!-- @component The way to the decks of each Phase, where a Tournament has more than one. -->
<script lang="ts">
  import { page } from '$app/state';
  import { phaseName } from '$lib/live/text/phases.ts';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/shared/ui/Button.svelte';
  import { deckPhases } from '$view/deck-phases.ts';
  import { phaseAt } from '$view/plan.ts';

  const { phase }: { phase: number } = $props();

  const live = getTournament();
  const phases = $derived(deckPhases(live.view.settings));

  /** A player must know which format a deck is for, and "Day 2" does not say. */
  function labelOf(one: number): string {
    const name = phaseName(live.view.settings, one);
    const { format, pools } = phaseAt(live.view, one);
    return !format || pools === 'draft' || name.includes(format) ? name : `${name} · ${format}`;
  }

  const hrefOf = (one: number): string =>
    `?${new URLSearchParams({ ...Object.fromEntries(page.url.searchParams), phase: `${one}` })}`;
</script>

{#if phases.length > 1}
  <nav class="row no-print" aria-label={m.decks_for_phase()}>
    <span class="muted">{m.decks_for_phase()}</span>
    {#each phases as one (one)}
      <Button
        size="small"
        variant={one === phase ? 'primary' : 'secondary'}
        aria-current={one === phase}
        href={hrefOf(one)}
        data-sveltekit-replacestate
      >
        {labelOf(one)}
      </Button>
    {/each}
  </nav>
{/if}
