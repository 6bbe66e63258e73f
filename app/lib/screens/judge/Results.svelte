<!-- @component A started Round's Matches, each a tap away from its Result. -->
<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { idsFound } from '$lib/shared/text/search.ts';
  import PairingsList from '$lib/live/parts/PairingsList.svelte';
  import Button from '$lib/shared/ui/Button.svelte';
  import Checkbox from '$lib/shared/ui/Checkbox.svelte';
  import type { RoundView } from '$protocol/view.ts';
  import Pencil from '@lucide/svelte/icons/pencil';
  import { untrack } from 'svelte';
  import { isOpen } from './board/status.ts';

  interface Props {
    round: RoundView;
    /** `startsFiltered` tells whether a long list starts with the outstanding tables only. */
    startsFiltered?: boolean;
    onopen: (table: number) => void;
  }

  const { round, startsFiltered = false, onopen }: Props = $props();

  const FILTER_FROM = 9;

  const live = getTournament();
  let query = $state('');
  /**
   * These tables were open when the filter was set. They stay listed, because rows that vanished
   * would move the rest under a finger.
   */
  let only = $state.raw<Set<number>>();

  const shown = $derived(
    only && query === ''
      ? {
          matches: round.matches.filter((match) => only?.has(match.table) || isOpen(match)),
          byes: [],
        }
      : round,
  );

  function filter(on: boolean): void {
    only = on ? new Set(round.matches.filter(isOpen).map(({ table }) => table)) : undefined;
  }

  untrack(() => filter(startsFiltered && round.matches.length >= FILTER_FROM));

  /**
   * This serves a stack of slips: type a table's number, press Enter, set its Result, and go on to
   * the next.
   */
  function openFound(event: SubmitEvent): void {
    event.preventDefault();
    const found = idsFound(live.names, query);
    const byName = round.matches.filter(({ seats }) => seats.some((id) => found.has(id)));
    const match =
      round.matches.find(({ table }) => table === Number(query)) ??
      (byName.length === 1 ? byName[0] : undefined);
    if (!match) return;
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.select();
    onopen(match.table);
  }
</script>

{#if round.status === 'running' && round.matches.length >= FILTER_FROM}
  <Checkbox label={m.desk_only_outstanding()} bind:checked={() => only !== undefined, filter} />
{/if}

<form class="stack" onsubmit={openFound}>
  <PairingsList round={shown} bind:query size={100}>
    {#snippet action({ table, wins, status })}
      {const isSettled = $derived(wins !== undefined && status !== 'disputed')}
      {const [text, label] = $derived(
        status === 'disputed'
          ? [m.disputed(), m.desk_settle_table({ table })]
          : wins
            ? [m.desk_change(), m.desk_change_table({ table })]
            : [m.result(), m.desk_result_table({ table })],
      )}
      <Button
        class="result no-print"
        size="small"
        variant={status === 'disputed' ? 'danger' : wins ? 'ghost' : 'primary'}
        icon={isSettled ? Pencil : undefined}
        aria-label={label}
        onclick={() => onopen(table)}
      >
        {text}
      </Button>
    {/snippet}
  </PairingsList>
</form>

<style>
  form :global(.button.result) {
    flex: none;
    width: 6.25rem;
    padding-inline: 0.25rem;
  }

  /* A small phone needs the room for the names. */
  @media (width < 23rem) {
    form :global(.button.result) {
      width: 4.6rem;
    }

    form :global(.button.result svg) {
      display: none;
    }
  }
</style>
