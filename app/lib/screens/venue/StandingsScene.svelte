<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import OneLineName from '$lib/live/parts/OneLineName.svelte';
  import { lastInCut, rankingOf, reachOf } from '$lib/live/parts/ranking.ts';
  import Board from './Board.svelte';
  import { nameWidth } from './name-width.ts';

  const { ondone }: { ondone: () => void } = $props();

  /** While a Round runs, the pairings must come round again soon. */
  const ROWS_WHILE_OPEN = 64;

  const live = getTournament();
  const { title, rows, open } = $derived(rankingOf(live));
  const items = $derived(open ? rows.slice(0, ROWS_WHILE_OPEN) : rows);
  /** A note stands in place of the record if the points do not explain the rank. */
  const notes = $derived(
    new Map([
      ...reachOf(live),
      ...live.participants
        .filter((one) => one.disqualified)
        .map(({ id }) => [id, m.disqualified()] as const),
    ]),
  );
  const lastId = $derived(lastInCut(live));
  const lastRank = $derived(rows.find(({ id }) => id === lastId)?.rank ?? 0);
  const rankWidth = $derived(0.55 * String(items.length).length);
</script>

<Board
  title={open ? m.venue_standings_open({ round: live.view.rounds.length }) : title}
  {items}
  rowWidth={rankWidth + nameWidth(live.names) + (notes.size > 0 ? 8.5 : 6.5)}
  {ondone}
>
  {#snippet row({ id, rank, points, wins, losses, draws })}
    {const dropped = $derived(live.participantsById.get(id)?.dropped)}
    <span
      class={['rank numeral', { cut: rank <= lastRank && !dropped }]}
      style:width="{rankWidth}em"
    >
      {rank}
    </span>
    <strong class={['truncate', { muted: dropped }]}><OneLineName {id} /></strong>
    <span class="record muted">{notes.get(id) ?? `${wins}–${losses}–${draws}`}</span>
    <span class="points numeral">{points}</span>
  {/snippet}
</Board>

<style>
  .rank,
  .points {
    flex: none;
    font-size: 1.15em;
    text-align: end;
  }

  .rank {
    color: var(--muted);
  }

  .cut {
    color: var(--amber);
  }

  strong {
    flex: 1;
  }

  .record {
    font-size: 0.75em;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  .points {
    min-width: 1.1em;
  }
</style>
