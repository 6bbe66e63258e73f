<script lang="ts">
  import Filters from '$lib/screens/home/Filters.svelte';
  import Pager from '$lib/shared/ui/Pager.svelte';
  import { queryOf } from '$lib/shared/api/query.ts';
  import TournamentRow from '$lib/screens/home/TournamentRow.svelte';
  import { m } from '$lib/paraglide/messages.js';
  import LinkPreview from '$lib/shared/shell/LinkPreview.svelte';
  import Title from '$lib/shared/shell/Title.svelte';
  import Button from '$lib/shared/ui/Button.svelte';
  import EmptyState from '$lib/shared/ui/EmptyState.svelte';
  import PageHeading from '$lib/shared/ui/PageHeading.svelte';
  import CalendarSearch from '@lucide/svelte/icons/calendar-search';
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();
  const { filters, listing } = $derived(data);
  const { when } = $derived(filters);
</script>

<Title text={m.find_title()} />
<LinkPreview title={m.find_title()} description={m.find_lead()} />

<div class="page stack">
  <PageHeading title={m.find_title()} />
  <Filters {filters} formats={listing.rows.flatMap(({ format }) => format ?? [])} />
  <h2 class="visually-hidden">{m.profile_tournaments()}</h2>
  {#if listing.rows.length > 0}
    <ul class="card flush divided" role="list">
      {#each listing.rows as tournament (tournament.id)}<TournamentRow {tournament} />{/each}
    </ul>
  {:else if filters.name || filters.format || filters.location}
    <EmptyState icon={CalendarSearch} title={m.find_no_match()} text={m.find_no_match_text()}>
      <Button href="/tournaments{queryOf({ when })}">{m.find_clear()}</Button>
    </EmptyState>
  {:else}
    <EmptyState
      icon={CalendarSearch}
      title={when ? m.find_none_past() : m.find_none_upcoming()}
      text={m.find_none_text()}
    />
  {/if}
  <Pager next={listing.next} />
</div>
