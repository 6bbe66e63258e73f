<script lang="ts">
  import type { ParticipantId } from '$engine';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { leaverLabel } from '$lib/shared/text/labels.ts';
  import { seatName } from '$lib/live/text/names.ts';
  import Button from '$lib/shared/ui/Button.svelte';
  import { hydration } from '$lib/shared/ui/hydration.svelte.ts';
  import CircleHelp from '@lucide/svelte/icons/circle-question-mark';
  import { getDesk } from '../desk.svelte.ts';
  import { isWarning, noteText } from './notes.ts';
  import type { Row } from './rows.ts';
  import type { Why } from './why.ts';

  interface Props {
    row: Row;
    picked: ParticipantId | undefined;
    figureOf: (id: ParticipantId) => string;
    /** Answers "Why this pairing?" on request. */
    explain?: (row: Row) => Why;
    /** `ontap` is absent if the preview cannot be edited. */
    ontap?: (id: ParticipantId) => unknown;
  }

  const { row, picked, figureOf, explain, ontap }: Props = $props();

  const live = getTournament();
  const desk = getDesk();
  let isAsked = $state(false);

  const { table, seats } = $derived(row);
  // Nearly every pod has mixed points, and they stand beside the names.
  const notes = $derived(
    row.notes.filter(
      (note) => note.kind !== 'pair-down' || seats.length === 2 || isWarning(note, live.view),
    ),
  );
  const { tableSize } = $derived(live.view.settings);
  const gone = $derived(desk.preview?.stale?.gone ?? []);
</script>

<li>
  <span class={['number numeral', { bye: !table }]}>
    {#if table}<span class="visually-hidden">{m.table()}</span> {table}{:else}{m.bye()}{/if}
  </span>
  <div class="seats">
    {#each seats as id, seat (seat)}
      <button
        type="button"
        aria-pressed={id === picked}
        disabled={!ontap || !hydration.done}
        onclick={() => ontap?.(id)}
      >
        {#if tableSize > 2 && table}<span class="small figure">{seat + 1}</span>{/if}
        <span class={['name clamp', { gone: gone.includes(id) }]}>{seatName(live, id)}</span>
        <span class="small figure">
          {leaverLabel(live.participantsById.get(id)) ?? figureOf(id)}
        </span>
      </button>
    {/each}
    {#each notes as note (note)}
      <p class={['small', isWarning(note, live.view) ? 'warning' : 'muted']}>
        {noteText(live, note)}
      </p>
    {/each}
  </div>
  {#if explain}
    {const label = $derived(table ? m.reason_table({ table }) : m.reason_bye_label())}
    <Button
      class="ask no-print"
      variant="ghost"
      icon={CircleHelp}
      aria-label={label}
      title={label}
      aria-expanded={isAsked}
      onclick={() => (isAsked = !isAsked)}
    />
    {#if isAsked}
      {const { players, reason } = $derived(explain(row))}
      <div class="why small">
        {#each players as text (text)}<strong>{text}</strong>{/each}
        <p>{reason}</p>
      </div>
    {/if}
  {/if}
</li>

<style>
  li {
    display: grid;
    grid-template-columns: 2.9rem minmax(0, 1fr) auto;
    align-items: start;
    gap: 0.5rem 0;
    padding: 0.45rem 0.6rem;
  }

  li > :global(.button.ask) {
    width: 2.25rem;
    min-width: 0;
    margin-right: -0.45rem;
    padding-inline: 0;
    color: var(--muted);
  }

  .why {
    display: grid;
    grid-column: 1 / -1;
    padding: 0.6rem 0.75rem;
    background: var(--sunken);
    border-radius: var(--radius);
  }

  .number {
    position: relative;
    display: grid;
    place-items: center;
    min-height: var(--tap);
    font-size: 1.5rem;
    background: var(--sunken);
    border-radius: 0.4rem;
  }

  .bye {
    font-size: 0.95rem;
  }

  .seats {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.3rem 0.4rem;
    margin-left: 0.5rem;
  }

  button {
    display: flex;
    align-items: center;
    gap: 0.45rem;
    min-height: var(--tap);
    padding: 0.2rem 0.6rem;
    line-height: 1.15;
    text-align: start;
    background: none;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }

  button:disabled {
    cursor: default;
  }

  @media (hover: hover) {
    button:enabled:hover {
      border-color: var(--line-strong);
    }
  }

  [aria-pressed='true'] {
    --muted: var(--on-amber);
    color: var(--on-amber);
    background: var(--amber);
  }

  .name {
    flex: 1;
    min-width: 0;
    font-weight: 560;
  }

  .gone {
    color: var(--bad);
    text-decoration: line-through;
  }

  .figure {
    color: var(--muted);
    white-space: nowrap;
  }

  p {
    grid-column: 1 / -1;
  }

  .warning {
    font-weight: 620;
    color: var(--warn);
  }

  @media (width < 32rem) {
    button {
      flex-wrap: wrap;
      align-content: center;
      gap: 0 0.3rem;
      padding-inline: 0.45rem;
      font-stretch: 85%;
    }

    .name {
      flex: 1 1 75%;
    }
  }
</style>
