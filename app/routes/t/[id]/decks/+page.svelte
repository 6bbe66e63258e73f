<script lang="ts">
  import { page } from '$app/state';
  import AllDecks from '$lib/live/decks/AllDecks.svelte';
  import DeckPhases from '$lib/live/decks/DeckPhases.svelte';
  import { freshDecks } from '$lib/live/decks/freshness.svelte.ts';
  import { readDecks } from '$lib/live/decks/reading.ts';
  import OpenLists from '$lib/live/decks/OpenLists.svelte';
  import RegisteredDeck from '$lib/live/decks/RegisteredDeck.svelte';
  import SharedDecks from '$lib/live/decks/SharedDecks.svelte';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Title from '$lib/shared/shell/Title.svelte';
  import BackLink from '$lib/shared/ui/BackLink.svelte';
  import PageHeading from '$lib/shared/ui/PageHeading.svelte';
  import Tabs from '$lib/shared/ui/Tabs.svelte';
  import { readsAllLists } from '$view/lists.ts';
  import { isOver } from '$view/progress.ts';
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();

  const live = getTournament();
  const fresh = freshDecks(
    live,
    () => data.registered,
    (get) => readDecks(get, live.id, data.registered.phase),
  );
  const { phase, decks, own } = $derived(fresh());

  let chosen = $state(page.url.searchParams.get('show'));

  const isStaff = $derived(readsAllLists(live.viewer));
  const hasOpenLists = $derived(live.view.settings.openLists !== 'none' && !isOver(live.view));
  const home = $derived(live.viewer.organizer ? '/desk' : '/judge');
  const tabs = $derived(
    [
      (live.view.status === 'finished' || !(own || isStaff)) && {
        id: 'shared',
        label: m.decks_shared_lists(),
      },
      own !== null && { id: 'own', label: m.decks_my_deck() },
      own !== null && !isStaff && hasOpenLists && { id: 'open', label: m.lists_open() },
      isStaff && { id: 'all', label: m.decks_all() },
    ].filter((tab) => tab !== false),
  );
  const tab = $derived(tabs.find(({ id }) => id === chosen) ?? tabs[0]!);
  const title = $derived(tabs.length > 1 ? m.decks_title() : tab.label);
</script>

{#snippet content()}
  {#if tab.id === 'all'}
    <AllDecks {decks} {phase} />
  {:else if tab.id === 'open'}
    <OpenLists {decks} />
  {:else if tab.id === 'own' && own}
    {#key phase}<RegisteredDeck {...own} />{/key}
  {:else}
    <SharedDecks {decks} {phase} />
  {/if}
{/snippet}

<Title text="{title}: {live.view.settings.name}" />

<div class="page wide stack">
  <BackLink href="/t/{live.id}{tab.id === 'all' ? home : ''}" text={live.view.settings.name} />
  <PageHeading {title} />
  <DeckPhases {phase} />
  {#if tabs.length > 1}
    <Tabs
      label={title}
      {tabs}
      bind:selected={() => tab.id, (id) => (chosen = id)}
      children={content}
    />
  {:else}
    {@render content()}
  {/if}
</div>
