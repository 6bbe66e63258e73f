<!-- @component The lists that are open to a player at the moment. -->
<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { alphabetical } from '$lib/shared/text/search.ts';
  import EmptyState from '$lib/shared/ui/EmptyState.svelte';
  import type { RegisteredDeck } from '$protocol/decks.ts';
  import Layers from '@lucide/svelte/icons/layers';
  import DeckName from './DeckName.svelte';

  const { decks }: { decks: RegisteredDeck[] } = $props();

  const live = getTournament();
  const others = $derived(
    alphabetical(
      decks
        .filter(({ participant }) => participant !== live.viewer.participant)
        .map((deck) => ({ name: live.nameOf(deck.participant), deck })),
    ),
  );
</script>

{#if others.length === 0}
  <EmptyState
    icon={Layers}
    title={m.lists_none_open()}
    text={live.view.settings.openLists === 'cut'
      ? m.lists_none_open_cut()
      : m.lists_none_open_opponents()}
  />
{:else}
  <ul class="card flush divided" role="list">
    {#each others as { name, deck } (deck.participant)}
      <li>
        <strong class="clamp">{name}</strong>
        <DeckName {deck} href="/t/{live.id}/decks/{deck.participant}" />
      </li>
    {/each}
  </ul>
{/if}

<style>
  li {
    padding: 0.75rem 1.25rem;
  }
</style>
