<script lang="ts">
  import { m } from '$lib/paraglide/messages.js';
  import Badge from '$lib/shared/ui/Badge.svelte';
  import Paged from '$lib/shared/ui/Paged.svelte';
  import type { DeckSummary } from '$protocol/decks.ts';
  import { deckFacts } from '$lib/shared/decks/wording.ts';

  const { decks, resetOn }: { decks: DeckSummary[]; resetOn?: string } = $props();
</script>

<Paged items={decks} size={20} {resetOn}>
  {#snippet children(shown)}
    <ul class="card flush divided" role="list">
      {#each shown as deck (deck.id)}
        <li>
          <a href="/decks/{deck.id}">
            <span>
              <strong>{deck.name}</strong>
              <span class="small muted">{deckFacts(deck)}</span>
            </span>
            {#if deck.public}<Badge tone="good">{m.decks_public()}</Badge>{/if}
          </a>
        </li>
      {/each}
    </ul>
  {/snippet}
</Paged>

<style>
  a {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 1rem;
    padding: 0.85rem 1.25rem;
    color: inherit;
    text-decoration: none;
    outline-offset: -3px;
  }

  a:hover {
    background: var(--sunken);
  }

  strong {
    display: block;
    font-size: 1.1rem;
  }
</style>
