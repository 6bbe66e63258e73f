<!-- @component A round robin's Results, everybody against everybody, in the order of the standings. -->
<script lang="ts">
  import { outcome, type Match, type ParticipantId, type Standing } from '$engine';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { scoreText } from '$lib/shared/text/results.ts';
  import { poolName } from '$lib/live/text/sections.ts';
  import Paged from '$lib/shared/ui/Paged.svelte';
  import { roundsIn } from '$view/progress.ts';
  import { scoringPhase } from '$view/plan.ts';

  const { mine = null }: { mine?: ParticipantId | null } = $props();

  const live = getTournament();
  const phase = $derived(scoringPhase(live.view));
  // Only those of one group or flight meet, so each has its own table.
  const tables = $derived.by(() => {
    const pools = live.view.openings[phase]?.pools;
    if (!pools) return [{ title: '', rows: live.standings }];
    const rowOf = new Map(live.standings.map((row) => [row.id, row]));
    return pools.map((ids, index) => ({
      title: poolName(live, phase, index),
      rows: ids
        .flatMap((id) => rowOf.get(id) ?? [])
        .sort((a, b) => a.rank - b.rank)
        .map((row, place) => ({ ...row, rank: place + 1 })),
    }));
  });
  const placeIn = (rows: Standing[]): number => rows.findIndex(({ id }) => id === mine);
  const meetings = $derived(
    new Map(
      roundsIn(live.view, phase)
        .flatMap(({ matches }) => matches)
        .map((match): [string, Match] => [match.seats.toSorted().join(), match]),
    ),
  );
</script>

{#snippet cell(id: ParticipantId, opponent: ParticipantId)}
  {const match = $derived(meetings.get([id, opponent].sort().join()))}
  {#if match?.wins}
    {const seat = $derived(match.seats.indexOf(id))}
    {const end = $derived(outcome(match)?.[seat])}
    <td class={['numeral', end]}>
      {match.forfeits ? (end === 'win' ? '+' : '−') : scoreText({ wins: match.wins }, seat)}
    </td>
  {:else}
    <td class={{ self: id === opponent }}>{match ? '…' : ''}</td>
  {/if}
{/snippet}

{#snippet table(title: string, rows: Standing[])}
  {#if title}<h2>{title}</h2>{/if}
  <Paged items={rows} size={24} around={placeIn(rows)}>
    {#snippet children(shown)}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, also by keyboard) -->
      <section class="card" aria-label={title || m.cross_table()} tabindex="0">
        <table class="table">
          <thead>
            <tr>
              <th scope="col">{m.name()}</th>
              <th scope="col">{m.points_short()}</th>
              {#each rows as { id, rank } (id)}
                <th scope="col"><abbr title={live.nameOf(id)}>{rank}</abbr></th>
              {/each}
            </tr>
          </thead>
          <tbody>
            {#each shown as { id, rank, points } (id)}
              <tr>
                <th scope="row" class={['truncate', { own: id === mine }]}>
                  <span class="numeral muted">{rank}</span>
                  {live.nameOf(id)}
                </th>
                <td class="numeral">{points}</td>
                {#each rows as opponent (opponent.id)}{@render cell(id, opponent.id)}{/each}
              </tr>
            {/each}
          </tbody>
        </table>
      </section>
    {/snippet}
  </Paged>
{/snippet}

<Paged items={tables} size={8} around={tables.findIndex(({ rows }) => placeIn(rows) >= 0)}>
  {#snippet children(shown)}
    {#each shown as { title, rows }, index (index)}{@render table(title, rows)}{/each}
  {/snippet}
</Paged>

<style>
  h2 {
    margin-bottom: -0.5rem;
    font-size: 1.2rem;
  }

  section {
    padding: 0;
    overflow-x: auto;
  }

  tr > :not(:first-child) {
    min-width: 2rem;
    padding-inline: 0.25rem;
    text-align: center;
    border-left: 1px solid var(--line);
  }

  tr > :first-child {
    position: sticky;
    left: 0;
    max-width: min(14rem, 32vw);
    font-weight: 600;
    background: var(--surface);
  }

  tr > .own:first-child {
    background: var(--warn-soft);
  }

  td {
    font-size: 1.15rem;
    font-weight: 720;
  }

  abbr {
    text-decoration: none;
  }

  .self {
    background: var(--sunken);
  }

  .win {
    color: var(--good);
    background: var(--good-soft);
  }

  .loss {
    color: var(--muted);
  }
</style>
