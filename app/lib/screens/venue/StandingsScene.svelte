<script lang="ts">
  import { phaseName } from '$lib/live/text/phases.ts';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import OneLineName from '$lib/live/parts/OneLineName.svelte';
  import { lastInCut, rankingOf, reachOf } from '$lib/live/parts/ranking.ts';
  import { nextGate } from '$view/gates.ts';
  import Board from './Board.svelte';
  import { pagesOf } from './pages.svelte.ts';
  import { sideBySide } from './side-by-side.ts';
  import { nameWidth, numberWidth } from './widths.ts';

  const { ondone }: { ondone: () => void } = $props();

  /** While a Round runs, the pairings must come round again soon. */
  const ROWS_WHILE_OPEN = 64;
  const TURNS_WHILE_OPEN = 4;

  const live = getTournament();
  const { title, sections, open } = $derived(rankingOf(live));
  const turns = $derived(sideBySide(sections).slice(0, open ? TURNS_WHILE_OPEN : undefined));
  /** A note stands in place of the record if the points do not explain the rank. */
  const notes = $derived(
    new Map([
      ...reachOf(live),
      ...live.participants
        .filter((one) => one.disqualified)
        .map(({ id }) => [id, m.disqualified()] as const),
    ]),
  );
  const cutLines = $derived(lastInCut(live, sections));
  const caption = $derived(
    open ? m.venue_standings_open({ round: live.view.rounds.length }) : title,
  );

  const gate = $derived(live.view.status === 'swiss' && cutLines.size > 0 && nextGate(live.view));
  const legend = $derived(gate && m.gate_line_wall({ name: phaseName(live.view.settings, gate) }));

  const pager = pagesOf(
    () => turns.length,
    () => ondone(),
  );
  const shown = $derived(
    (turns[pager.current] ?? []).map((section) => ({
      ...section,
      items: open ? section.rows.slice(0, ROWS_WHILE_OPEN) : section.rows,
    })),
  );
  const longest = $derived(Math.max(0, ...shown.map(({ items }) => items.length)));
  const rankWidth = $derived(numberWidth(longest));
</script>

<div class="boards">
  {#each shown as { name, rows, items }, index (name)}
    {const lastRank = $derived(rows.find(({ id }) => cutLines.has(id))?.rank ?? 0)}
    <div class="board">
      {#if name}<p class="section truncate">{name}</p>{/if}
      <Board
        title={[index === 0 ? caption : title, index === shown.length - 1 && legend]
          .filter(Boolean)
          .join(' · ')}
        roomFor={longest}
        {items}
        rowWidth={rankWidth + nameWidth(live.names) + (notes.size > 0 ? 8.5 : 6.5)}
        ondone={index === 0 ? pager.turn : undefined}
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
    </div>
  {/each}
</div>

<style>
  .boards {
    display: flex;
    flex: 1;
    gap: 0.8em;
    min-height: 0;
  }

  .board {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
  }

  .section {
    flex: none;
    font-size: 1.15em;
    font-weight: 750;
  }

  .rank,
  .points {
    flex: none;
    font-size: 1.15em;
    text-align: end;
  }

  .rank {
    color: var(--muted);
  }

  /* The caption calls this colour yellow, so it is not that of the event's tile. */
  .cut {
    color: var(--warn);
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
