<script lang="ts">
  import type { RegisteredDeck } from '$protocol/decks.ts';
  import Mana from '../sheet/Mana.svelte';
  import { colorsText, deckLabel } from '../wording.ts';

  const { deck, href }: { deck: RegisteredDeck; href?: string } = $props();
</script>

<span class="deck">
  {#if href}<a {href}>{deckLabel(deck)}</a>{:else}{deckLabel(deck)}{/if}
  {#if deck.colors}<Mana symbols={[...deck.colors]} label={colorsText(deck.colors)} />{/if}
</span>

<style>
  .deck {
    display: block;
    overflow-wrap: anywhere;
  }

  .deck::first-letter {
    text-transform: uppercase;
  }
</style>
