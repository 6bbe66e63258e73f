<script lang="ts">
  import { rulesets } from '$engine';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { alphabetical } from '$lib/shared/text/search.ts';
  import { lastNameFirst } from '$view/names.ts';
  import { pointsBefore } from '$view/ranks.ts';
  import List from './List.svelte';
  import { withoutMatch, type SheetProps } from './sheet.ts';

  const { round, number, byLastName }: SheetProps = $props();

  const live = getTournament();

  const { tableSize, ruleset } = $derived(live.view.settings);
  // The Seat is shown if it decides who plays first.
  const showsSeat = $derived(tableSize > 2 || rulesets[ruleset].assignsPlayDraw);
  const points = $derived(pointsBefore(live.view, number));
  const listedAs = (id: string): string =>
    byLastName ? lastNameFirst(live.nameOf(id)) : live.nameOf(id);
  const rows = $derived(
    alphabetical([
      ...round.matches.flatMap(({ table, seats }) =>
        seats.map((id, seat) => {
          const against = seats.toSpliced(seat, 1).map(live.nameOf).join(' · ');
          return { id, name: listedAs(id), table, seat: seat + 1, against };
        }),
      ),
      ...withoutMatch(round).map(({ id, label }) => ({
        id,
        name: listedAs(id),
        table: '–',
        seat: '',
        against: label,
      })),
    ]),
  );
  const columns = $derived([
    { label: m.table(), figure: true },
    { label: m.name() },
    ...(showsSeat ? [{ label: m.print_seat(), figure: true }] : []),
    { label: m.points_short(), figure: true },
    { label: tableSize > 2 ? m.print_opponents() : m.opponent() },
  ]);
</script>

<List title={m.print_by_name()} {number} {columns} {rows}>
  {#snippet cells({ id, name, table, seat, against })}
    <td class="figure key">{table}</td>
    <td class="key">{name}</td>
    {#if showsSeat}<td class="figure">{seat}</td>{/if}
    <td class="figure">{points.get(id)}</td>
    <td>{against}</td>
  {/snippet}
</List>
