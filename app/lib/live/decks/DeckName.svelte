<script lang="ts">
  import { m } from '$lib/paraglide/messages.js';
  import type { RegisteredDeck } from '$protocol/decks.ts';
  import Mana from '$lib/shared/decks/sheet/Mana.svelte';
  import { colorsText, deckLabel } from '$lib/shared/decks/wording.ts';

  const { deck, href }: { deck: RegisteredDeck; href?: string } = $props();

  const label = $derived(deckLabel(deck) ?? m.decks_list());
</script>

<span class="deck">
  {#if href}<a {href}>{label}</a>{:else}{label}{/if}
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
