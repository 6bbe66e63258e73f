<script lang="ts">
  import { afterNavigate, goto } from '$app/navigation';
  import { request } from '$lib/shared/api/client.ts';
  import History from '$lib/screens/decks/History.svelte';
  import PlayedIn from '$lib/screens/decks/PlayedIn.svelte';
  import { deckApi } from '$lib/shared/decks/paths.ts';
  import Cards from '$lib/shared/decks/sheet/Cards.svelte';
  import ExportButton from '$lib/shared/decks/sheet/ExportButton.svelte';
  import Findings from '$lib/shared/decks/sheet/Findings.svelte';
  import { deckFacts } from '$lib/shared/decks/wording.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Title from '$lib/shared/shell/Title.svelte';
  import BackLink from '$lib/shared/ui/BackLink.svelte';
  import Button from '$lib/shared/ui/Button.svelte';
  import Notice from '$lib/shared/ui/Notice.svelte';
  import PageHeading from '$lib/shared/ui/PageHeading.svelte';
  import Tabs from '$lib/shared/ui/Tabs.svelte';
  import Pencil from '@lucide/svelte/icons/pencil';
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();

  let selected = $state('cards');
  afterNavigate(() => (selected = 'cards'));

  const { deck } = $derived(data);
  const tabs = $derived([
    { id: 'cards', label: m.decks_cards() },
    ...(deck.mine ? [{ id: 'history', label: m.decks_history() }] : []),
    { id: 'tournaments', label: m.decks_tournaments(), count: deck.tournaments.length },
  ]);
  const visibility = $derived(deck.public ? m.decks_public() : m.decks_private());

  async function restore(): Promise<void> {
    await request('PATCH', deckApi(deck.id), { list: deck.list, game: deck.sheet.game });
    await goto(`/decks/${deck.id}`);
  }
</script>

<Title text={deck.name} />

<div class="page wide stack">
  {#if deck.mine}<BackLink href="/decks" text={m.decks_mine()} />{/if}
  <PageHeading
    title={deck.name}
    lead="{deckFacts(deck)} · {deck.mine ? visibility : m.decks_by({ name: deck.owner })}"
  >
    {#if deck.mine}
      <Button size="small" icon={Pencil} href="/decks/{deck.id}/edit">{m.decks_edit()}</Button>
    {/if}
    <ExportButton sheet={deck.sheet} name={deck.name} />
  </PageHeading>

  <Tabs label={m.decks_sections()} {tabs} bind:selected>
    {#if selected === 'history'}
      <History {deck} latest={data.history} />
    {:else if selected === 'tournaments'}
      <PlayedIn tournaments={deck.tournaments} />
    {:else}
      {#if deck.shown !== deck.version}
        <Notice>
          <div class="row">
            <strong>{m.decks_old_version({ version: deck.shown, latest: deck.version })}</strong>
            <Button size="small" href="/decks/{deck.id}">{m.decks_to_current()}</Button>
            <Button size="small" onclick={restore}>{m.decks_restore()}</Button>
          </div>
        </Notice>
      {/if}
      <Findings sheet={deck.sheet} />
      <Cards sheet={deck.sheet} />
    {/if}
  </Tabs>
</div>
