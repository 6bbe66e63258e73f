<script lang="ts">
  import { finalPlaces } from '$engine';
  import { namedSections } from '$lib/live/parts/ranking.ts';
  import { roundName } from '$lib/live/text/rounds.ts';
  import { dayLines } from '$lib/live/parts/day-lines.ts';
  import { phaseName } from '$lib/live/text/phases.ts';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { leaverLabel } from '$lib/shared/text/labels.ts';
  import { tiebreakerColumns } from '$lib/shared/text/tiebreakers.ts';
  import { endedRounds, standingsAfter } from '$view/ranks.ts';
  import { isElimination } from '$view/plan.ts';
  import { afterRound } from '$view/record.ts';
  import { nextDay } from '$view/gates.ts';
  import { whoPlays } from '$view/who-plays.ts';
  import List from './List.svelte';
  import type { SheetProps } from './sheet.ts';

  const { round, number }: SheetProps = $props();

  const live = getTournament();
  const { settings, status, rounds } = $derived(live.view);
  const isLatest = $derived(number === rounds.length);
  // A Round that is still running would put its Byes first.
  const counted = $derived(Math.min(number, endedRounds(live.view)));
  const isFinal = $derived(isLatest && status === 'finished');
  const tiebreakers = $derived(tiebreakerColumns(settings.ruleset));
  const figures = $derived([
    m.points_short(),
    m.print_record(),
    ...tiebreakers.map((t) => t.short),
  ]);
  const columns = $derived([
    { label: m.rank(), figure: true },
    { label: m.name() },
    ...figures.map((label) => ({ label, figure: true })),
  ]);
  const rows = $derived(isFinal ? finalPlaces(live.record) : standingsAfter(live.view, counted));
  const sections = $derived(
    namedSections(
      isLatest ? live.view : { ...afterRound(live.view, number), status: round.stage },
      rows,
    ),
  );
  const then = $derived(afterRound(live.view, counted));
  const day = $derived(isFinal || counted === 0 ? undefined : nextDay(then));
  const missed = $derived(dayLines(then, sections));
  const lastGoingOn = $derived.by(() => {
    const entrants = new Set(day ? whoPlays(then).entrants : []);
    return new Set(sections.map(({ rows }) => rows.findLast(({ id }) => entrants.has(id))?.id));
  });
  const orderNotes = $derived.by(() => {
    if (round.stage === 'cut' && !isFinal) return [m.print_before_cut()];
    return isElimination(live.view, round.phase) ? [m.ranking_bracket()] : [];
  });
  const notes = $derived([
    ...(day ? [m.gate_line_paper({ name: phaseName(settings, day) })] : []),
    ...[...new Set(missed.values())].map((text) => m.gate_below_paper({ text })),
    ...(counted < number && round.stage === 'swiss'
      ? [counted > 0 ? m.standings_after({ round: counted }) : m.standings_none_yet()]
      : []),
    ...orderNotes,
  ]);
  const title = $derived(isFinal ? m.final_places() : m.standings());
</script>

{#each sections as section (section.name)}
  <div>
    <List
      heading={section.name || undefined}
      title={section.name && !isFinal ? `${title} · ${roundName(live, number)}` : title}
      note={notes.join(' ')}
      {number}
      {columns}
      rows={section.rows}
      hasLine={({ id }) => lastGoingOn.has(id) || missed.has(id)}
    >
      {#snippet cells(row)}
        <td class="figure key">{row.rank}</td>
        <td>
          {live.nameOf(row.id)}
          <!-- When somebody dropped is not kept, so an earlier Round's sheet cannot say. -->
          {const who = $derived(live.participantsById.get(row.id))}
          {#if who?.disqualified || (isLatest && who?.dropped)}
            <small>({leaverLabel(who)})</small>
          {/if}
        </td>
        <td class="figure key">{row.points}</td>
        <td class="figure">{row.wins}–{row.losses}–{row.draws}</td>
        {#each tiebreakers as { short, figure } (short)}
          <td class="figure">{figure(row.tiebreakers)}</td>
        {/each}
      {/snippet}
    </List>
  </div>
{/each}

<style>
  div + div {
    margin-top: 8mm;
  }
</style>
