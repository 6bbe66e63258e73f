<!-- @component Everybody by name, with where they sit, each a tap away from their sheet. -->
<script lang="ts">
  import type { ParticipantId } from '$engine';
  import OneLineName from '$lib/live/parts/OneLineName.svelte';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { leaverLabel } from '$lib/shared/text/labels.ts';
  import { alphabetical, searchFor } from '$lib/shared/text/search.ts';
  import Badge from '$lib/shared/ui/Badge.svelte';
  import Paged from '$lib/shared/ui/Paged.svelte';
  import SearchField from '$lib/shared/ui/SearchField.svelte';
  import type { ParticipantView } from '$protocol/view.ts';
  import { isBeforePlay } from '$view/before-round-one.ts';
  import { roundInPlay } from '$view/progress.ts';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import RecordBadges from './sheet/RecordBadges.svelte';

  const { onplayer }: { onplayer: (id: ParticipantId) => void } = $props();

  const live = getTournament();
  let query = $state('');

  const sorted = $derived(alphabetical(live.participants));
  const rows = $derived.by(() => {
    const fits = searchFor(query);
    return sorted.filter(({ id, members = [] }) => fits([live.nameOf(id), ...members].join(' ')));
  });
  const matches = $derived(roundInPlay(live.view)?.matches ?? []);
  const tables = $derived(
    new Map(matches.flatMap(({ table, seats }) => seats.map((id) => [id, table]))),
  );

  const tableOf = ({ id, meetingTable }: ParticipantView): number | undefined =>
    isBeforePlay(live.view) ? meetingTable : tables.get(id);
</script>

<SearchField label={m.search_name()} bind:value={query} />
<Paged items={rows} resetOn={query}>
  {#snippet children(shown)}
    <ul class="card flush divided" role="list" aria-label={m.players()}>
      {#each shown as row (row.id)}
        {const table = $derived(tableOf(row))}
        <li>
          <button type="button" aria-haspopup="dialog" onclick={() => onplayer(row.id)}>
            <span class="name truncate"><OneLineName id={row.id} /></span>
            <RecordBadges id={row.id} />
            {#if leaverLabel(row)}<Badge>{leaverLabel(row)}</Badge>{/if}
            {#if table}<span class="table small muted">{m.table_n({ table })}</span>{/if}
            <ChevronRight size={18} color="var(--muted)" />
          </button>
        </li>
      {:else}
        <li class="none muted">{m.nobody_found()}</li>
      {/each}
    </ul>
  {/snippet}
</Paged>

<style>
  button {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    width: 100%;
    min-height: var(--tap);
    padding: 0.3rem 0.6rem 0.3rem 0.85rem;
    text-align: start;
    background: none;
    border: 0;
    outline-offset: -3px;
  }

  .name {
    flex: 1;
    font-weight: 560;
  }

  .table {
    width: auto;
    white-space: nowrap;
  }

  .none {
    padding: 1rem;
  }
</style>
