<!-- @component A draft pod from above, sized by the font size. Seats run clockwise. -->
<script lang="ts">
  import type { ParticipantId } from '$engine';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';

  interface Props {
    pod: number;
    drafters: ParticipantId[];
    /** The table is turned so that this drafter sits at its near end. Otherwise Seat 1 does. */
    mine?: ParticipantId;
  }

  const { pod, drafters, mine }: Props = $props();

  const live = getTournament();
  const first = $derived(mine ? drafters.indexOf(mine) : 0);
  const perSide = $derived(Math.floor((drafters.length - 1) / 2));
  const rows = $derived(Math.max(1, perSide));

  /** Clockwise from the near end, the Seats go up the left side and down the right. */
  function placeOf(index: number): [side: string, row: number] {
    const step = (index - first + drafters.length) % drafters.length;
    if (step === 0) return ['near', rows + 2];
    if (step <= perSide) return ['left', rows + 2 - step];
    const fromRight = drafters.length - step;
    return fromRight <= perSide ? ['right', rows + 2 - fromRight] : ['far', 1];
  }
</script>

<div class="pod" style:grid-template-rows="auto repeat({rows}, minmax(2.5em, 1fr)) auto">
  <p class="top" style:grid-row="2 / span {rows}" aria-hidden="true">
    <span>{m.draft_pod()}</span><span class="numeral">{pod}</span>
  </p>
  <ol role="list" aria-label={m.draft_table_of({ pod })}>
    {#each drafters as id, index (id)}
      {const [side, row] = $derived(placeOf(index))}
      <li
        class={[side, { gone: live.participantsById.get(id)?.dropped }]}
        style:grid-row={row}
        aria-current={id === mine}
      >
        <span class="seat numeral">{index + 1}</span>
        <span class="name clamp">{live.nameOf(id)}</span>
      </li>
    {/each}
  </ol>
</div>

<style>
  .pod {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 3em minmax(0, 1fr);
    gap: 0.25em 0.3em;
    line-height: 1.1;
  }

  ol {
    display: contents;
  }

  .top {
    display: grid;
    grid-column: 2;
    place-content: center;
    justify-items: center;
    color: var(--muted);
    background: var(--sunken);
    border: 0.15em solid var(--line-strong);
    border-radius: 1.5em;
  }

  .top .numeral {
    font-size: 1.7em;
    color: var(--ink);
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.35em;
    min-width: 0;
    font-stretch: 78%;
    font-weight: 660;
  }

  .left {
    grid-column: 1;
    flex-direction: row-reverse;
    text-align: end;
  }

  .right {
    grid-column: 3;
  }

  .near,
  .far {
    grid-column: 1 / -1;
    flex-direction: column;
    gap: 0.15em;
    text-align: center;
  }

  .far {
    flex-direction: column-reverse;
  }

  .seat {
    display: grid;
    flex: none;
    place-items: center;
    width: 1.6em;
    height: 1.6em;
    color: var(--amber);
    background: var(--sunken);
    border-radius: 50%;
  }

  .name {
    --lines: 3;
  }

  .gone .name {
    color: var(--muted);
    text-decoration: line-through;
  }

  [aria-current='true'] {
    color: var(--amber);
  }

  [aria-current='true'] .seat {
    color: var(--on-amber);
    background: var(--amber);
  }
</style>
