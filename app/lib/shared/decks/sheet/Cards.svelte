<!-- @component A deck's mana curve, and its cards by type. -->
<script lang="ts">
  import { countOf, isPasscode } from '$engine';
  import { m } from '$lib/paraglide/messages.js';
  import type { DeckSheet } from '$protocol/decks.ts';
  import { groupsOf, shownName } from './groups.ts';
  import Mana from './Mana.svelte';
  import ManaCurve from './ManaCurve.svelte';
  import TypedList from './TypedList.svelte';

  const { sheet }: { sheet: DeckSheet } = $props();

  // A group longer than this may run on into the next column.
  const KEPT_TOGETHER = 25;

  const sorted = $derived(
    sheet.cards.toSorted((a, b) => (a.facts?.manaValue ?? 0) - (b.facts?.manaValue ?? 0)),
  );
  const groups = $derived(groupsOf({ game: sheet.game, cards: sorted }));
  const symbolsOf = (cost: string): string[] => cost.match(/[^{}]+/g) ?? [];
</script>

<div class="card stack">
  {#if sheet.text !== null}<TypedList text={sheet.text} />{/if}
  <ManaCurve cards={sheet.cards} />
  {#if sheet.cards.some(({ name }) => isPasscode(name))}
    <p class="small muted">{m.decks_passcodes()}</p>
  {/if}
  <div class="groups">
    {#each groups as { id, label, cards } (id)}
      <section style:break-inside={cards.length <= KEPT_TOGETHER ? 'avoid' : 'auto'}>
        <h2 class="eyebrow">{label} · {countOf(cards)}</h2>
        <ul role="list">
          {#each cards as card, index (index)}
            {const { quantity, facts, typed, printing } = $derived(card)}
            <li>
              <strong>{quantity}</strong>
              <span>
                {shownName(card, sheet.game)}
                {#if typed}<span class="small muted">({typed})</span>{/if}
              </span>
              {#if facts}<Mana symbols={symbolsOf(facts.manaCost)} label={facts.manaCost} />{/if}
              {#if printing}<span class="small muted">{printing}</span>{/if}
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
