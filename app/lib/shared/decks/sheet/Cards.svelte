<!-- @component A deck's mana curve, and its cards by type. -->
<script lang="ts">
  import { countOf } from '$engine';
  import { m } from '$lib/paraglide/messages.js';
  import type { DeckSheet, SheetCard } from '$protocol/decks.ts';
  import { groupLabels } from '../wording.ts';
  import Mana from './Mana.svelte';
  import ManaCurve from './ManaCurve.svelte';

  const { sheet }: { sheet: DeckSheet } = $props();

  // A group longer than this may run on into the next column.
  const KEPT_TOGETHER = 25;

  const untyped = $derived(sheet.cards.some(({ facts }) => facts) ? 'other' : 'main');
  const groupOf = ({ zone, facts }: SheetCard): string =>
    zone === 'main' ? (facts?.type ?? untyped) : zone;
  const sorted = $derived(
    sheet.cards.toSorted((a, b) => (a.facts?.manaValue ?? 0) - (b.facts?.manaValue ?? 0)),
  );
  const groups = $derived(
    Object.entries(groupLabels)
      .map(([id, label]) => ({ id, label, cards: sorted.filter((card) => groupOf(card) === id) }))
      .filter(({ cards }) => cards.length > 0),
  );
  const symbolsOf = (cost: string): string[] => cost.match(/[^{}]+/g) ?? [];
</script>

<div class="card stack">
  <ManaCurve cards={sheet.cards} />
  <div class="groups">
    {#each groups as { id, label, cards } (id)}
      <section style:break-inside={cards.length <= KEPT_TOGETHER ? 'avoid' : 'auto'}>
        <h2 class="eyebrow">{label()} · {countOf(cards)}</h2>
        <ul role="list">
          {#each cards as { name, quantity, facts, typed }, index (index)}
            <li>
              <strong>{quantity}</strong>
              <span>
                {name}
                {#if typed}<span class="small muted">({typed})</span>{/if}
              </span>
              {#if facts}<Mana symbols={symbolsOf(facts.manaCost)} label={facts.manaCost} />{/if}
            </li>
          {/each}
        </ul>
        {#if id === 'commander' && sheet.commanderAssumed}
          <p class="small muted">{m.decks_commander_assumed()}</p>
        {/if}
      </section>
    {/each}
  </div>
</div>

<style>
  .groups {
    columns: 16rem;
    column-gap: 2.5rem;
    margin-bottom: -1rem;
  }

  section {
    padding-bottom: 1.1rem;
  }

  h2 {
    padding-bottom: 0.3rem;
    margin-bottom: 0.25rem;
    border-bottom: 1px solid var(--line);
    break-after: avoid;
  }

  li {
    display: grid;
    grid-template-columns: minmax(1.3rem, auto) minmax(0, 1fr) auto;
    align-items: baseline;
    gap: 0.5rem;
    padding-block: 0.13rem;
    break-inside: avoid;
  }

  strong {
    font-variant-numeric: tabular-nums;
    text-align: end;
  }
</style>
