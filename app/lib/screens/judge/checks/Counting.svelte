<!-- @component A list by type and name, whose lines a Judge ticks off against the cards. -->
<script lang="ts">
  import { countOf, isPasscode } from '$engine';
  import { m } from '$lib/paraglide/messages.js';
  import { groupsByName, shownName } from '$lib/shared/decks/sheet/groups.ts';
  import TypedList from '$lib/shared/decks/sheet/TypedList.svelte';
  import WarningList from '$lib/shared/decks/sheet/WarningList.svelte';
  import { zoneCounts } from '$lib/shared/decks/wording.ts';
  import Notice from '$lib/shared/ui/Notice.svelte';
  import type { CardList, SheetCard } from '$protocol/decks.ts';
  import type { Ticks } from './ticks.svelte.ts';

  const { list, ticks }: { list: CardList; ticks: Ticks } = $props();

  const keyOf = ({ zone, name, printing }: SheetCard): string =>
    [list.participant, zone, name, printing].join(' ');
  const ticked = (cards: SheetCard[]): number =>
    countOf(cards.filter((card) => ticks.has(keyOf(card))));
</script>

{#if list.warnings.length > 0}
  <Notice tone="warn"><WarningList warnings={list.warnings} /></Notice>
{/if}
{#if list.text !== null}
  <div class="card"><TypedList text={list.text} /></div>
{:else}
  <p class="small"><strong>{zoneCounts(list)}</strong></p>
  {#if list.cards.some(({ name }) => isPasscode(name))}
    <p class="small muted">{m.decks_passcodes()}</p>
  {/if}
  {#each groupsByName(list) as { id, label, cards } (id)}
    <section class="card flush">
      <h2 class="eyebrow row spread">
        <span>{label}</span>
        <span>{ticked(cards)} / {countOf(cards)}</span>
      </h2>
      <ul class="divided" role="list">
        {#each cards as card, index (index)}
          <li>
            <label>
              <strong class="numeral">{card.quantity}</strong>
              <span class="name">
                {shownName(card, list.game)}
                {#if card.printing ?? card.typed}
                  <span class="small muted">{card.printing ?? card.typed}</span>
                {/if}
              </span>
              <input
                type="checkbox"
                bind:checked={() => ticks.has(keyOf(card)), (on) => ticks.set(keyOf(card), on)}
              />
            </label>
          </li>
        {/each}
      </ul>
    </section>
  {/each}
  <p class="small muted" role="status">
    {m.checks_ticked({ count: ticked(list.cards), total: countOf(list.cards) })}
  </p>
{/if}

<style>
  h2 {
    padding: 0.6rem 1rem;
    background: var(--sunken);
  }

  label {
    display: grid;
    grid-template-columns: minmax(1.6rem, auto) minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.75rem;
    min-height: 2.75rem;
    padding: 0.25rem 1rem;
    overflow-wrap: anywhere;
    cursor: pointer;
  }

  .numeral {
    font-size: 1.5rem;
    text-align: end;
  }
</style>
