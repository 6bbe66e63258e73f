<!-- @component The standings, or the final places once the Tournament is finished. -->
<script lang="ts">
  import type { ParticipantId, Standing } from '$engine';
  import { sharedLists } from '$lib/live/decks/shared-lists.svelte.ts';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { leaverLabel } from '$lib/shared/text/labels.ts';
  import { SEARCH_FROM, searchFor } from '$lib/shared/text/search.ts';
  import { tiebreakerColumns } from '$lib/shared/text/tiebreakers.ts';
  import Badge from '$lib/shared/ui/Badge.svelte';
  import Lazy from '$lib/shared/ui/Lazy.svelte';
  import Notice from '$lib/shared/ui/Notice.svelte';
  import Paged from '$lib/shared/ui/Paged.svelte';
  import SearchField from '$lib/shared/ui/SearchField.svelte';
  import { dayLines } from './day-lines.ts';
  import { lastInCut, rankingOf, reachOf, type NamedSection } from './ranking.ts';
  import ParticipantName from './ParticipantName.svelte';

  interface Props {
    /** This Participant's row is marked and kept in view. */
    mine?: ParticipantId | null;
    /** `size` is the number of rows on a page. */
    size?: number;
  }

  const { mine = null, size }: Props = $props();

  const live = getTournament();
  const listOf = sharedLists(live);
  let query = $state('');
  let asked = $state<ParticipantId>();

  const ruleset = $derived(live.view.settings.ruleset);
  const columns = $derived(tiebreakerColumns(ruleset));
  const ranking = $derived(rankingOf(live));
  const fits = $derived(searchFor(query));
  // The own row is pinned to the table's edge, where it must not pass for one of another section.
  const isMine = ({ rows }: NamedSection): number => Number(rows.some(({ id }) => id === mine));
  const all = $derived(
    ranking.sections
      .toSorted((a, b) => isMine(b) - isMine(a))
      .flatMap(({ name, rows }) => rows.map((row) => ({ section: name, row }))),
  );
  const rows = $derived(query ? all.filter(({ row }) => fits(live.nameOf(row.id))) : all);
  const days = $derived(dayLines(live.view, ranking.sections));
  const reach = $derived(reachOf(live));
  const cutLines = $derived(lastInCut(live, ranking.sections));

  // The rank's button is the way in for a keyboard; a finger may land anywhere but on a link.
  function ask({ target }: MouseEvent, id: ParticipantId): void {
    if (!(target as Element).closest('a')) asked = id;
  }
</script>

{#snippet line({ id, rank, points, wins, losses, draws, tiebreakers }: Standing)}
  {const deck = $derived(listOf(id))}
  <tr
    class={{ mine: id === mine, 'cut-line': cutLines.has(id) }}
    aria-current={id === mine}
    onclick={(event) => ask(event, id)}
  >
    <td class="numeral">
      <button type="button" aria-haspopup="dialog" title={m.why_hint()}>{rank}</button>
    </td>
    <th scope="row">
      <span class="name clamp"><ParticipantName {id} /></span>
      {const left = $derived(leaverLabel(live.participantsById.get(id)))}
      <span class="record small muted">
        {wins}–{losses}–{draws}
        {#if reach.has(id)}
          <Badge tone={rank === 1 ? 'good' : 'neutral'}>{reach.get(id)}</Badge>
        {/if}
        {#if left}<Badge>{left}</Badge>{/if}
      </span>
      {#if deck}
        <span class="small">
          <Lazy
            load={() => import('$lib/live/decks/DeckName.svelte')}
            props={{ deck, href: `/t/${live.id}/decks/${id}` }}
          />
        </span>
      {/if}
    </th>
    <td class="numeral figure">{points}</td>
    {#each columns as { short, figure } (short)}
      <td class="figure tiebreaker">{figure(tiebreakers)}</td>
    {/each}
  </tr>
  {#if days.has(id) && !query}
    <tr class="day"><td colspan={3 + columns.length} class="eyebrow">{days.get(id)}</td></tr>
  {/if}
{/snippet}

{#if ranking.open}<Notice>{m.standings_round_open({ round: live.view.rounds.length })}</Notice>{/if}
{#if all.length >= SEARCH_FROM}
  <SearchField label={m.search_name()} bind:value={query} />
{/if}

<p class="small muted no-print">{m.why_hint()}</p>
<Paged items={rows} {size} around={rows.findIndex(({ row }) => row.id === mine)} resetOn={query}>
  {#snippet children(shown)}
    <div class="card flush">
      <table class="table" aria-label={ranking.title}>
        <thead>
          <tr>
            <th scope="col"><abbr title={m.rank()}>#</abbr></th>
            <th scope="col">{m.name()}</th>
            <th scope="col" class="figure">{m.points_short()}</th>
            {#each columns as { short } (short)}
              <th scope="col" class="figure tiebreaker">
                {short}
              </th>
            {/each}
          </tr>
        </thead>
        <tbody>
          <!-- Rows are reused, as one Result can change them all and new rows cost more than new text. -->
          {#each shown as { section, row }, index (index)}
            {#if section && section !== shown[index - 1]?.section}
              <tr class="section"><th colspan={3 + columns.length}>{section}</th></tr>
            {/if}
            {@render line(row)}
          {:else}
            <tr><td colspan={3 + columns.length} class="muted">{m.nobody_found()}</td></tr>
          {/each}
        </tbody>
      </table>
    </div>
  {/snippet}
</Paged>

{#if asked !== undefined && live.names.has(asked)}
  {#key asked}
    <Lazy
      load={() => import('../why/WhyDialog.svelte')}
      props={{ id: asked, onclose: () => (asked = undefined) }}
      asked
    />
  {/key}
{/if}

<Lazy
  load={() => import('./StandingsKey.svelte')}
  props={{ columns, hasCutLine: cutLines.size > 0, isDivided: ranking.sections.length > 1 }}
/>

<style>
  tbody tr {
    cursor: pointer;
  }

  button {
    min-width: 1.5rem;
    min-height: 1.5rem;
    padding: 0;
    font: inherit;
    color: inherit;
    text-align: start;
    background: none;
    border: 0;
  }

  tbody th {
    width: 100%;
    padding-block: 0.45rem;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  tbody .section th {
    padding-inline: 0.875rem;
    font-size: 1.1rem;
    font-stretch: 85%;
    font-weight: 720;
    background: var(--sunken);
    cursor: auto;
  }

  .name {
    display: -webkit-inline-box;
    font-weight: 620;
    vertical-align: bottom;
  }

  .record {
    margin-left: 0.5rem;
    white-space: nowrap;
  }

  .numeral {
    font-size: 1.35rem;
    font-weight: 750;
  }

  .figure {
    text-align: end;
  }

  td.tiebreaker {
    color: var(--muted);
  }

  abbr {
    text-decoration: none;
  }

  .mine {
    position: sticky;
    inset-block: 0;
    /*
     * The margin is the height of the table's head. It moves no row, but keeps this one from
     * sliding under the head.
     */
    margin-top: 2.35rem;
  }

  /* The head stays on top in a browser that ignores the pinned row's margin. */
  thead {
    position: relative;
    z-index: 1;
    background: var(--surface);
  }

  .day {
    background: var(--sunken);
    cursor: auto;
  }

  .cut-line {
    border-bottom: 3px solid var(--amber);
  }

  @media (width < 36rem) {
    .name {
      font-stretch: 85%;
    }

    .record {
      display: block;
      margin: 0;
      white-space: normal;
    }

    th,
    td {
      padding-inline: 0.25rem;
    }

    .tiebreaker {
      font-stretch: 75%;
    }

    td.tiebreaker {
      font-size: 0.9rem;
    }
  }

  /* The names need the room on the smallest phones. A tap on a row still shows every figure. */
  @media screen and (width < 23rem) {
    .tiebreaker + .tiebreaker {
      display: none;
    }

    .table .tiebreaker {
      padding-inline-end: 0.875rem;
    }
  }
</style>
