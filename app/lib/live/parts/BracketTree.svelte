<!-- @component A part of the bracket in columns, sized by the font size. -->
<script lang="ts">
  import type { Bracket, ParticipantId } from '$engine';
  import { roundsBeforeBracket } from '$lib/live/text/rounds.ts';
  import { stageName } from '$lib/live/text/stages.ts';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import type { TreeColumn } from './bracket-parts.ts';
  import BracketSlot from './BracketSlot.svelte';

  interface Props {
    bracket: Bracket;
    columns: TreeColumn[];
    mine?: ParticipantId | null;
    /** Where the height is free, a long name gets a second line. */
    wraps?: boolean;
  }

  const { bracket, columns, mine = null, wraps = false }: Props = $props();

  const live = getTournament();
  const tableSize = $derived(live.view.settings.tableSize);
  const played = $derived(live.view.rounds.slice(roundsBeforeBracket(live.view)));
</script>

<!-- Pods are dealt anew each Round, so no line leads from one to the next. -->
<div class={['tree', { lines: tableSize === 2 }]}>
  {#each columns as column, place (place)}
    {const { slots, third } = $derived(column)}
    {const name = $derived(stageName(column.stage, tableSize))}
    {const common = $derived({ bracket, round: played[column.round], mine, wraps })}
    {const joins = $derived((columns[place + 1]?.slots.length ?? Infinity) < slots.length)}
    <div
      class={['column', { joins }]}
      data-round={column.round}
      style:--across={column.across ?? 1}
    >
      <p class="eyebrow truncate" aria-hidden="true">{name}</p>
      <ol class={{ 'with-third': third }} role="list" aria-label={name}>
        {#each slots as slot, index (index)}
          <li class="fed"><BracketSlot {slot} {...common} /></li>
        {/each}
        {#if third}
          <li class="third">
            <p class="eyebrow">{m.stage_third_place()}</p>
            <BracketSlot slot={third} {...common} />
          </li>
        {/if}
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

  /* The final stays level with the line that leads to it. */
  .with-third::before {
    content: '';
  }

  .third {
    flex-direction: column;
    align-items: start;
    padding-block: 0;
  }

  .lines .column:not(:last-child) .fed::after,
  .lines .column:not(:first-child) .fed::before {
    content: '';
    position: absolute;
    width: 0.75em;
    border: 0 solid var(--line-strong);
  }

  .lines .column:not(:first-child) .fed::before {
    inset: 50% 100% auto auto;
    border-top-width: 1px;
  }

  .lines .column:not(:last-child) .fed::after {
    inset: 50% auto auto 100%;
    border-top-width: 1px;
  }

  .lines .column.joins .fed:nth-child(odd)::after {
    inset: 50% auto 0 100%;
    border-width: 1px 1px 0 0;
  }

  .lines .column.joins .fed:nth-child(even)::after {
    inset: 0 auto 50% 100%;
    border-width: 0 1px 1px 0;
  }
</style>
