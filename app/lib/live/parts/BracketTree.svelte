<!-- @component A part of the bracket in columns, sized by the font size. -->
<script lang="ts">
  import { outcome, type BracketSlot, type ParticipantId } from '$engine';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { roundsBeforeBracket, stageName } from '$lib/live/text/rounds.ts';
  import OneLineName from './OneLineName.svelte';

  interface Props {
    /** `stage` counts the bracket's Rounds from 0; its pods stand in `across` stacks. */
    columns: { stage: number; slots: BracketSlot[]; across?: number }[];
    mine?: ParticipantId | null;
    /** Where the height is free, a long name gets a second line. */
    wraps?: boolean;
  }

  const { columns, mine = null, wraps = false }: Props = $props();

  const live = getTournament();
  const tableSize = $derived(live.view.settings.tableSize);
  const played = $derived(live.view.rounds.slice(roundsBeforeBracket(live.view)));
</script>

<!-- Pods are dealt anew each Round, so no line leads from one to the next. -->
<div class={['tree', { lines: tableSize === 2 }]}>
  {#each columns as { stage, slots, across = 1 } (stage)}
    {const name = $derived(stageName(live, stage))}
    <div class="column" data-stage={stage} style:--across={across}>
      <p class="eyebrow" aria-hidden="true">{name}</p>
      <ol role="list" aria-label={name}>
        {#each slots as slot, index (index)}
          {const match = $derived(played[stage]?.matches.find(({ table }) => table === slot.table))}
          <li>
            <div class="slot">
              {#each slot.seats as seat, place (place)}
                <div
                  class={[
                    'seat',
                    {
                      mine: seat?.id === mine,
                      won: seat && seat.id === slot.winner,
                      muted: !seat || (slot.winner && seat.id !== slot.winner),
                    },
                  ]}
                >
                  <span class="seed muted">{seat?.seed}</span>
                  <span class={['name', wraps ? 'clamp' : 'truncate']}>
                    {#if !seat}{m.undecided()}{:else if wraps}{live.nameOf(
                        seat.id,
                      )}{:else}<OneLineName id={seat.id} />{/if}
                  </span>
                  {#if slot.bye}
                    <span class="note muted">{m.bye()}</span>
                  {:else if seat && match?.wins && tableSize === 2 && !match.forfeits?.length}
                    <span class="numeral">{match.wins[match.seats.indexOf(seat.id)]}</span>
                  {:else if seat && seat.id === slot.winner}
                    <span class="note">
                      {match && outcome(match)?.includes('draw')
                        ? m.won_on_seed()
                        : m.outcome_win()}
                    </span>
                  {/if}
                </div>
              {/each}
              {#if match && !match.wins}
                <span class="table-number">{m.table_n({ table: match.table })}</span>
              {/if}
            </div>
          </li>
        {/each}
      </ol>
    </div>
  {/each}
</div>

<style>
  .tree {
    display: flex;
    justify-content: safe center;
    gap: 1.5em;
  }

  .column {
    display: flex;
    flex: var(--across);
    flex-direction: column;
    min-width: 9.5em;
    max-width: calc(20em * var(--across));
  }

  .eyebrow {
    margin-bottom: 0.3em;
    font-size: 0.75em;
  }

  ol {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(var(--across), minmax(0, 1fr));
    align-content: center;
    column-gap: 0.8em;
  }

  li {
    position: relative;
    display: flex;
    align-items: center;
    padding-block: 0.45em;
  }

  .lines ol {
    grid-auto-rows: 1fr;
  }

  .lines .column:not(:last-child) li::after,
  .lines .column:not(:first-child) li::before {
    content: '';
    position: absolute;
    width: 0.75em;
    border: 0 solid var(--line-strong);
  }

  .lines .column:not(:first-child) li::before {
    inset: 50% 100% auto auto;
    border-top-width: 1px;
  }

  .lines .column:not(:last-child) li:nth-child(odd)::after {
    inset: 50% auto 0 100%;
    border-width: 1px 1px 0 0;
  }

  .lines .column:not(:last-child) li:nth-child(even)::after {
    inset: 0 auto 50% 100%;
    border-width: 0 1px 1px 0;
  }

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

  .table-number {
    position: absolute;
    inset: -0.85em 0.6em auto auto;
    padding-inline: 0.5em;
    font-size: 0.72em;
    font-weight: 720;
    color: var(--on-amber);
    background: var(--amber);
    border-radius: 0.3em;
  }
</style>
