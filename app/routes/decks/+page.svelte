<script lang="ts">
  import DeckRows from '$lib/screens/decks/DeckRows.svelte';
  import { deckFacts } from '$lib/shared/decks/wording.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Title from '$lib/shared/shell/Title.svelte';
  import { SEARCH_FROM, searchFor } from '$lib/shared/text/search.ts';
  import Button from '$lib/shared/ui/Button.svelte';
  import EmptyState from '$lib/shared/ui/EmptyState.svelte';
  import PageHeading from '$lib/shared/ui/PageHeading.svelte';
  import SearchField from '$lib/shared/ui/SearchField.svelte';
  import Layers from '@lucide/svelte/icons/layers';
  import Plus from '@lucide/svelte/icons/plus';
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();

  let query = $state('');
  const fits = $derived(searchFor(query));
  const found = $derived(data.decks.filter((deck) => fits(`${deck.name} ${deckFacts(deck)}`)));
</script>

<Title text={m.decks_mine()} />

<div class="page stack">
  <PageHeading title={m.decks_mine()}>
    <Button size="small" variant="primary" icon={Plus} href="/decks/new">{m.decks_new()}</Button>
  </PageHeading>
  {#if data.decks.length >= SEARCH_FROM}
    <SearchField label={m.search_name()} bind:value={query} />
  {/if}
  {#if data.decks.length === 0}
    <EmptyState icon={Layers} title={m.decks_none()} text={m.decks_none_text()} />
  {:else if found.length === 0}
    <p class="muted">{m.decks_none_found()}</p>
  {:else}
    <DeckRows decks={found} resetOn={query} />
  {/if}
</div>
