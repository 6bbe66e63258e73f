<!-- @component A Round's Matches and Byes, with a search by name or table. -->
<script lang="ts">
  import type { ParticipantId } from '$engine';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { searchFor } from '$lib/shared/text/search.ts';
  import Badge from '$lib/shared/ui/Badge.svelte';
  import Paged from '$lib/shared/ui/Paged.svelte';
  import SearchField from '$lib/shared/ui/SearchField.svelte';
  import type { MatchView, RoundView } from '$protocol/view.ts';
  import type { Snippet } from 'svelte';
  import MatchSeats from './MatchSeats.svelte';
  import OneLineName from './OneLineName.svelte';

  interface Props {
    /** The Round's Matches may be a selection, in any order. */
    round: Pick<RoundView, 'matches' | 'byes' | 'losses'>;
    /** This Participant's Match is marked. */
    mine?: ParticipantId | null;
    query?: string;
    /** `size` is the number of rows on a page. */
    size?: number;
    /** The action, such as a button, ends a Match's row. It replaces the mark of a dispute. */
    action?: Snippet<[MatchView]>;
  }

  let { round, mine = null, query = $bindable(''), size, action }: Props = $props();

  type Row = MatchView | { id: ParticipantId; label: string };

  const live = getTournament();
  const fits = $derived(searchFor(query));
  const table = $derived(Number(query));
  const seatsOf = (row: Row): ParticipantId[] => ('seats' in row ? row.seats : [row.id]);
  const isMine = (row: Row): boolean => mine !== null && seatsOf(row).includes(mine);
  /** A button stays with its table. Other rows are reused, as new ones cost more than new text. */
  const keyOf = (row: Row, index: number): string | number =>
    action && 'seats' in row ? `table ${row.table}` : index;

  const all: Row[] = $derived([
    ...round.matches,
    ...round.byes.map((id) => ({ id, label: m.bye() })),
    ...(round.losses ?? []).map((id) => ({ id, label: m.outcome_loss() })),
  ]);
  const rows = $derived.by(() => {
    if (!query) return all;
    const atTable = round.matches.find((match) => match.table === table);
    const named = all.filter(
      (row) => row !== atTable && seatsOf(row).some((id) => fits(live.nameOf(id))),
    );
    return atTable ? [atTable, ...named] : named;
  });
</script>

<SearchField label={m.search_name_or_table()} bind:value={query} />

<Paged items={rows} {size} around={rows.findIndex(isMine)} resetOn={query}>
  {#snippet children(shown)}
    <ul class="card flush" role="list" aria-label={m.pairings()}>
      {#each shown as row, index (keyOf(row, index))}
        <li class={{ mine: isMine(row) }}>
          {#if 'seats' in row}
            <span class="number numeral">
              <span class="visually-hidden">{m.table()}</span>
              {row.table}
            </span>
            <MatchSeats match={row} />
            {#if action}
              {@render action(row)}
            {:else if row.status === 'disputed'}
              <Badge tone="bad">{m.disputed()}</Badge>
            {/if}
          {:else}
            <span class="number numeral" aria-hidden="true">–</span>
            <span class="lone truncate"><OneLineName id={row.id} /></span>
            <Badge>{row.label}</Badge>
          {/if}
        </li>
      {:else}
        <li class="muted">{m.nobody_found()}</li>
      {/each}
    </ul>
  {/snippet}
</Paged>

<style>
  ul {
    display: grid;
    gap: 1px;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 20rem), 1fr));
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.75rem;
    min-width: 0;
    padding: 0.55rem 1rem 0.55rem 0.75rem;
    margin: 0 -1px -1px 0;
    border: solid var(--line);
    border-width: 0 1px 1px 0;
  }

  .number {
    min-width: 2.5rem;
    padding: 0.45rem 0.3rem;
    font-size: 1.5rem;
    text-align: center;
    background: var(--sunken);
    border-radius: 0.4rem;
  }

  .mine .number {
    color: var(--on-amber);
    background: var(--amber);
  }

  .lone {
    flex: 1;
    font-weight: 520;
  }
</style>
