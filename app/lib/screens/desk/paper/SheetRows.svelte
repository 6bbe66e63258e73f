<!-- @component The tables typed so far, the latest first. -->
<script lang="ts">
  import type { ParticipantId } from '$engine';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { formatList } from '$lib/shared/text/format.ts';
  import MatchSeats from '$lib/live/parts/MatchSeats.svelte';
  import OneLineName from '$lib/live/parts/OneLineName.svelte';
  import Badge from '$lib/shared/ui/Badge.svelte';
  import Button from '$lib/shared/ui/Button.svelte';
  import Paged from '$lib/shared/ui/Paged.svelte';
  import { freeTables } from '$view/tables.ts';
  import { isElimination } from '$view/plan.ts';
  import X from '@lucide/svelte/icons/x';
  import { roundsMet, type Sheet } from './sheet.ts';

  interface Props {
    sheet: Sheet;
    phase: number;
    /** Takes this Participant's table or Bye off the sheet. */
    onremove: (id: ParticipantId) => void;
  }

  const { sheet, phase, onremove }: Props = $props();

  const live = getTournament();
  const rows = $derived.by(() => {
    const tables = freeTables(live.view.settings, sheet.rows.length).reverse();
    return sheet.rows
      .map(({ seats, result }) => ({
        id: seats[0]!,
        table: result && tables.pop(),
        match: result && { seats, ...result },
      }))
      .reverse();
  });

  function warningFor(id: ParticipantId, seats?: ParticipantId[]): string | undefined {
    if (isElimination(live.view, phase)) return undefined;
    if (!seats) {
      return live.view.rounds.some(({ byes }) => byes.includes(id))
        ? m.desk_second_bye()
        : undefined;
    }
    const rounds = roundsMet(live.view, phase, seats).map(String);
    return rounds.length > 0 ? m.desk_rematch_of({ rounds: formatList(rounds) }) : undefined;
  }
</script>

<Paged items={rows}>
  {#snippet children(shown)}
    <ul class="card flush divided" role="list" aria-label={m.desk_paper_typed()}>
      {#each shown as { id, table, match } (id)}
        {const warning = $derived(warningFor(id, match?.seats))}
        <li>
          <span class="numeral muted">{table ?? '–'}</span>
          {#if match}
            <MatchSeats {match} />
          {:else}
            <span class="lone truncate"><OneLineName {id} /></span>
            <Badge>{m.bye()}</Badge>
          {/if}
          <Button
            size="small"
            variant="ghost"
            icon={X}
            aria-label={m.desk_remove_name({
              name: table ? m.table_n({ table }) : live.nameOf(id),
            })}
            onclick={() => onremove(id)}
          />
          {#if warning}<span class="warning"><Badge tone="warn">{warning}</Badge></span>{/if}
        </li>
      {/each}
    </ul>
  {/snippet}
</Paged>

<style>
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.75rem;
    padding: 0.45rem 0.5rem 0.45rem 1rem;
  }

  .numeral {
    min-width: 1.5rem;
    font-size: 1.4rem;
  }

  .lone {
    flex: 1;
  }

  .warning {
    width: 100%;
    padding-left: 2.25rem;
  }
</style>
