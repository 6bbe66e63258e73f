<script lang="ts">
  import type { ParticipantId } from '$engine';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { formatList } from '$lib/shared/text/format.ts';
  import { alphabetical, SEARCH_FROM, searchFor } from '$lib/shared/text/search.ts';
  import ParticipantName from '$lib/live/parts/ParticipantName.svelte';
  import EmptyState from '$lib/shared/ui/EmptyState.svelte';
  import Paged from '$lib/shared/ui/Paged.svelte';
  import SearchField from '$lib/shared/ui/SearchField.svelte';
  import Users from '@lucide/svelte/icons/users';

  const { mine }: { mine: ParticipantId | null } = $props();

  const live = getTournament();
  let query = $state('');

  const sorted = $derived(alphabetical(live.participants));
  const fits = $derived(searchFor(query));
  const found = $derived(sorted.filter(({ name }) => fits(name)));
</script>

{#if sorted.length === 0}
  <EmptyState icon={Users} title={m.no_players()} text={m.no_players_text()} />
{:else}
  {#if sorted.length >= SEARCH_FROM || query}
    <SearchField label={m.search_name()} bind:value={query} />
  {/if}
  <Paged items={found} around={found.findIndex(({ id }) => id === mine)} resetOn={query}>
    {#snippet children(shown)}
      <ul class="card flush divided" role="list" aria-label={m.players()}>
        {#each shown as { id, members } (id)}
          <li class={{ mine: id === mine }}>
            <ParticipantName {id} />
            {#if members?.length}<p class="small muted">{formatList(members)}</p>{/if}
          </li>
        {:else}
          <li class="muted">{m.nobody_found()}</li>
        {/each}
      </ul>
    {/snippet}
  </Paged>
{/if}

<style>
  li {
    padding: 0.6rem 1rem;
    font-weight: 540;
  }
</style>
