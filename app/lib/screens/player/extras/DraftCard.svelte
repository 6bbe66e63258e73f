<!-- @component A drafter's pod and Seat, and the table as they see it from there. -->
<script lang="ts">
  import type { ParticipantId } from '$engine';
  import DraftTable from '$lib/live/drafts/DraftTable.svelte';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import type { DraftSeat } from '$protocol/views.ts';
  import Stage from '../Stage.svelte';

  const { subject, draftSeat }: { subject: ParticipantId; draftSeat: DraftSeat } = $props();

  const live = getTournament();
  const { pod, seat, drafters } = $derived(draftSeat);
  const neighbours = $derived.by(() => {
    const others = [...drafters.slice(seat), ...drafters.slice(0, seat - 1)].filter(
      (id) => !live.participantsById.get(id)?.dropped,
    );
    return others.length > 1 ? { left: others[0]!, right: others.at(-1)! } : undefined;
  });
</script>

<Stage {subject}>
  <h2 aria-label={m.draft_pod_seat({ pod, seat })}>
    <span><span class="eyebrow">{m.draft_pod()}</span> <span class="numeral">{pod}</span></span>
    <span><span class="eyebrow">{m.draft_seat()}</span> <span class="numeral">{seat}</span></span>
  </h2>
  {#if drafters.length > 0}
    <div class="seats"><DraftTable {pod} {drafters} mine={subject} /></div>
  {/if}
  {#if neighbours}
    <dl>
      <div>
        <dt class="eyebrow">{m.draft_left()}</dt>
        <dd class="clamp">{live.nameOf(neighbours.left)}</dd>
      </div>
      <div>
        <dt class="eyebrow">{m.draft_right()}</dt>
        <dd class="clamp">{live.nameOf(neighbours.right)}</dd>
      </div>
    </dl>
  {/if}
  <p class="small muted">
    {live.view.clock?.purpose === 'deckbuilding' ? m.draft_build_text() : m.draft_passing()}
  </p>
</Stage>

<style>
  h2 {
    display: flex;
    justify-content: space-evenly;
  }

  h2 > span {
    display: flex;
    align-items: baseline;
    gap: 0.5rem;
  }

  h2 .numeral {
    font-size: 4rem;
    color: var(--amber);
  }

  .seats {
    font-size: min(1rem, 4.5vw);
  }

  dl {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 1rem;
    padding: 0.75rem 1rem;
    background: var(--sunken);
    border-radius: var(--radius);
  }

  dl div:last-child {
    text-align: end;
  }

  dd {
    font-weight: 660;
  }
</style>
