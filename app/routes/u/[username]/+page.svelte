<script lang="ts">
  import DeckRows from '$lib/screens/decks/DeckRows.svelte';
  import Pager from '$lib/shared/ui/Pager.svelte';
  import TournamentRow from '$lib/screens/home/TournamentRow.svelte';
  import { m } from '$lib/paraglide/messages.js';
  import LinkPreview from '$lib/shared/shell/LinkPreview.svelte';
  import Title from '$lib/shared/shell/Title.svelte';
  import { formatDay } from '$lib/shared/text/format.ts';
  import Badge from '$lib/shared/ui/Badge.svelte';
  import EmptyState from '$lib/shared/ui/EmptyState.svelte';
  import Flaps from '$lib/shared/ui/Flaps.svelte';
  import PageHeading from '$lib/shared/ui/PageHeading.svelte';
  import Trophy from '@lucide/svelte/icons/trophy';
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();
  const { username, since, rows, next } = $derived(data.profile);
  const [initial = ''] = $derived([...username.toUpperCase()]);
</script>

<Title text={username} />
<LinkPreview title={username} description={m.profile_summary({ username })} />

<div class="page stack">
  <div class="who">
    <span class="initial" aria-hidden="true"><Flaps text={initial} /></span>
    <PageHeading title={username} lead={m.member_since({ date: formatDay(since) })} />
  </div>
  <h2 class="eyebrow">{m.profile_tournaments()}</h2>
  {#if rows.length > 0}
    <ul class="card flush divided" role="list">
      {#each rows as tournament (tournament.id)}
        <TournamentRow {tournament}>
          {#if tournament.owning}<Badge>{m.profile_owning()}</Badge>{/if}
          {#if tournament.playing}<Badge>{m.profile_playing()}</Badge>{/if}
        </TournamentRow>
      {/each}
    </ul>
  {:else}
    <EmptyState icon={Trophy} title={m.profile_none()} text={m.profile_none_text()} />
  {/if}
  <Pager {next} />
  {#if data.decks.length > 0}
    <h2 class="eyebrow">{m.decks_title()}</h2>
    <DeckRows decks={data.decks} />
  {/if}
</div>

<style>
  .who {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 1rem;
    margin-bottom: 0.5rem;
  }

  .initial {
    display: flex;
    font-size: 3.5rem;
  }
</style>
