<script lang="ts">
  import { registeredApi } from '$lib/decks/paths.ts';
  import { freshDecks } from '$lib/decks/registered/freshness.svelte.ts';
  import RegisteredDeck from '$lib/decks/registered/RegisteredDeck.svelte';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import Title from '$lib/shell/Title.svelte';
  import BackLink from '$lib/ui/BackLink.svelte';
  import PageHeading from '$lib/ui/PageHeading.svelte';
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();

  const live = getTournament();
  const fresh = freshDecks(
    live,
    () => data.deck,
    (get) => get(registeredApi(live.id, data.deck.participant)),
  );
  const deck = $derived(fresh());

  const { status, settings } = $derived(live.view);
  const name = $derived(live.nameOf(deck.participant));
  const back = $derived.by(() => {
    if (status === 'finished') return '/decks';
    return live.viewer.organizer ? '/decks?show=all' : '';
  });
</script>

<Title text="{name}: {settings.name}" />

<div class="page wide stack">
  <BackLink href="/t/{live.id}{back}" text={settings.name} />
  <PageHeading title={name} />
  {#key deck.participant}<RegisteredDeck {...deck} />{/key}
</div>
