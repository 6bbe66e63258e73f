<!-- @component The Seats clockwise around the table, as the subject sees them from the near side. -->
<script lang="ts">
  import type { ParticipantId } from '$engine';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import type { Snippet } from 'svelte';

  interface Props {
    seats: ParticipantId[];
    subject: ParticipantId;
    /** The children are drawn on the table. */
    children: Snippet;
  }

  const { seats, subject, children }: Props = $props();

  const PLACES: Record<number, string[]> = {
    2: ['near', 'far'],
    3: ['near', 'left', 'right'],
    4: ['near', 'left', 'far', 'right'],
    5: ['near', 'left', 'far-left', 'far-right', 'right'],
  };

  const live = getTournament();
  const placeOf = (seat: number): string | undefined =>
    PLACES[seats.length]?.at(seat - seats.indexOf(subject));
</script>

<div class="pod">
  <div class="middle">{@render children()}</div>
  <ol role="list" aria-label={m.seats()}>
    {#each seats as id, seat (id)}
      <li class={[placeOf(seat), { own: id === subject }]}>
        <span class="eyebrow">{m.seat_n({ seat: seat + 1 })}</span>
        <strong class="clamp">{live.nameOf(id)}</strong>
      </li>
    {/each}
  </ol>
</div>
<p class="order small muted">{m.pod_order()}</p>

<style>
  .pod {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto auto minmax(0, 1fr);
    align-items: center;
    gap: 0.5rem 0.3rem;
    text-align: center;
  }

  .middle {
    display: grid;
    grid-area: 2 / 2 / 3 / 4;
    place-content: center;
    min-width: min(6rem, 24vw);
    min-height: 7rem;
    padding: 0.75rem;
    background: var(--surface);
    border: 2px solid var(--line);
    border-radius: 2.25rem;
  }

  ol {
    display: contents;
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }

  .eyebrow {
    font-size: 0.7rem;
    font-stretch: 80%;
    letter-spacing: 0.04em;
    white-space: nowrap;
  }

  strong {
    --lines: 3;
    font-size: min(1.2rem, 5.2vw);
    font-stretch: 75%;
    line-height: 1.15;
  }

  .own > * {
    color: var(--amber);
  }

  .near {
    grid-area: 3 / 1 / 4 / 5;
  }

  .left {
    grid-area: 2 / 1;
  }

  .far {
    grid-area: 1 / 1 / 2 / 5;
  }

  .far-left {
    grid-area: 1 / 1 / 2 / 3;
  }

  .far-right {
    grid-area: 1 / 3 / 2 / 5;
  }

  .right {
    grid-area: 2 / 4;
  }

  .order {
    text-align: center;
  }
</style>
