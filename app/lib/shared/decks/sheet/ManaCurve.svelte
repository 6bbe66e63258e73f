<script lang="ts">
  import { countOf } from '$engine';
  import { m } from '$lib/paraglide/messages.js';
  import type { SheetCard } from '$protocol/decks.ts';

  const { cards }: { cards: SheetCard[] } = $props();

  const HIGHEST = 7;

  const spells = $derived(
    cards.filter(
      ({ zone, facts }) =>
        (zone === 'main' || zone === 'commander') && facts && facts.type !== 'land',
    ),
  );
  const counts = $derived(
    Array.from({ length: HIGHEST + 1 }, (_, value) =>
      countOf(
        spells.filter(({ facts }) => Math.min(HIGHEST, Math.floor(facts!.manaValue)) === value),
      ),
    ),
  );
</script>

{#if spells.length > 0}
  <figure>
    <figcaption class="eyebrow">{m.decks_curve()}</figcaption>
    <div class="bars">
      {#each counts as count, index (index)}
        {const value = $derived(index === HIGHEST ? `${index}+` : `${index}`)}
        <div role="img" aria-label={m.decks_curve_bar({ value, count })}>
          <strong class="small">{count || ''}</strong>
          <span class="bar" style:height="{(3.5 * count) / Math.max(...counts)}rem"></span>
          <span class="value small muted">{value}</span>
        </div>
      {/each}
    </div>
  </figure>
{/if}

<style>
  figure {
    max-width: 24rem;
  }

  .bars {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    align-items: end;
    margin-top: 0.35rem;
    text-align: center;
  }

  .bars span {
    display: block;
  }

  .bar {
    margin-inline: 0.2rem;
    background: var(--link);
    border-radius: 0.25rem 0.25rem 0 0;
    print-color-adjust: exact;
  }

  .value {
    border-top: 1px solid var(--line-strong);
  }
</style>
