<script lang="ts">
  import { phaseQuery, registeredApi } from '$lib/shared/decks/paths.ts';
  import DeckPhases from '$lib/live/decks/DeckPhases.svelte';
  import { freshDecks } from '$lib/live/decks/freshness.svelte.ts';
  import RegisteredDeck from '$lib/live/decks/RegisteredDeck.svelte';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import Title from '$lib/shared/shell/Title.svelte';
  import BackLink from '$lib/shared/ui/BackLink.svelte';
  import PageHeading from '$lib/shared/ui/PageHeading.svelte';
  import { readsAllLists } from '$view/lists.ts';
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();

  const live = getTournament();
  const fresh = freshDecks(
    live,
    () => data.deck,
    (get) => get(registeredApi(live.id, data.deck.participant, data.deck.phase)),
  );
  const deck = $derived(fresh());

  const { status, settings } = $derived(live.view);
  const name = $derived(live.nameOf(deck.participant));
  const back = $derived.by(() => {
    if (status === 'finished') return `/decks${phaseQuery(settings, deck.phase)}`;
    return readsAllLists(live.viewer) ? `/decks${phaseQuery(settings, deck.phase, 'all')}` : '';
  });
</script>

<Title text="{name}: {settings.name}" />

<div class="page wide stack">
  <BackLink href="/t/{live.id}{back}" text={settings.name} />
  <PageHeading title={name} />
  <DeckPhases phase={deck.phase} />
  {#key `${deck.participant} ${deck.phase}`}<RegisteredDeck {...deck} />{/key}
</div>
