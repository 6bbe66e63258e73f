<!-- @component One Match or Bye of a bracket, played or to come. -->
<script lang="ts">
  import { outcome, type Bracket, type BracketSlot, type ParticipantId } from '$engine';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import type { RoundView } from '$protocol/view.ts';
  import OneLineName from './OneLineName.svelte';

  interface Props {
    bracket: Bracket;
    slot: BracketSlot;
    /** The Round is undefined until it has started. */
    round: RoundView | undefined;
    mine: ParticipantId | null;
    wraps: boolean;
  }

  const { bracket, slot, round, mine, wraps }: Props = $props();

  const live = getTournament();
  const { tableSize } = $derived(live.view.settings);
  const match = $derived(round?.matches.find(({ table }) => table === slot.table));
  const outcomes = $derived(match && outcome(match));
  const allLose = $derived(outcomes?.every((end) => end === 'loss') ?? false);

  /** No line leads from the winners' side to the losers', so the Seat says who will come. */
  function awaited(place: number): string {
    const from = slot.from.length === slot.seats.length ? slot.from[place] : undefined;
    const table = from?.as === 'loser' && bracket.rounds[from.round]?.slots[from.slot]?.table;
    if (slot.side === 'reset') return m.bracket_if_needed();
    return table ? m.bracket_loser_at({ table }) : m.undecided();
  }
</script>

<div class={['slot', { out: allLose, empty: slot.seats.length === 0 }]}>
  {#each slot.seats as seat, place (place)}
    <div
      class={[
        'seat',
        {
          mine: seat?.id === mine,
          won: seat && seat.id === slot.winner,
          muted: !seat || allLose || (slot.winner && seat.id !== slot.winner),
          open: !seat,
        },
      ]}
    >
      <span class="seed muted">{seat?.seed}</span>
      <span class={['name', wraps ? 'clamp' : 'truncate']}>
        {#if !seat}{awaited(place)}{:else if wraps}{live.nameOf(seat.id)}{:else}<OneLineName
            id={seat.id}
          />{/if}
      </span>
      {#if slot.bye}
        <span class="note muted">{m.bye()}</span>
      {:else if seat && match?.wins && tableSize === 2 && !match.forfeits?.length}
        <span class="numeral">{match.wins[match.seats.indexOf(seat.id)]}</span>
      {:else if seat && seat.id === slot.winner}
        <span class="note">{outcomes?.includes('draw') ? m.won_on_seed() : m.outcome_win()}</span>
      {/if}
    </div>
  {/each}
  {#if allLose}
    <span class="tag lost">{tableSize > 2 ? m.result_all_lose() : m.bracket_double_loss()}</span>
  {:else if match && !match.wins}
    <span class="tag">{m.table_n({ table: match.table })}</span>
  {/if}
</div>

<style>
  .slot {
    position: relative;
    width: 100%;
    background: var(--surface);
    border: 1px solid var(--line);
    border-radius: 0.3em;
  }

  .seat {
    display: flex;
    align-items: center;
    gap: 0.45em;
    padding: 0.25em 0.6em 0.25em 0.4em;
    font-stretch: 88%;
    font-weight: 540;
  }

  .seat + .seat {
    border-top: 1px solid var(--line);
  }

  .seed {
    min-width: 1.3em;
    font-size: 0.72em;
    text-align: end;
  }

  .name {
    flex: 1;
  }

  .note {
    font-size: 0.75em;
  }

  .numeral {
    font-size: 1.2em;
  }

  .won {
    font-weight: 740;
  }

  .won > :last-child:not(.muted) {
    color: var(--warn);
  }

  .tag {
    position: absolute;
    inset: -0.85em 0.6em auto auto;
    padding-inline: 0.5em;
    font-size: 0.72em;
    font-weight: 720;
    color: var(--on-amber);
    background: var(--amber);
    border-radius: 0.3em;
  }

  .tag.lost {
    color: var(--bad);
    background: var(--bad-soft);
    box-shadow: 0 0 0 1px var(--bad-line);
  }

  .out .name {
    text-decoration: line-through;
  }

  .empty {
    min-height: 1.7em;
    background: none;
    border-style: dashed;
  }
</style>
