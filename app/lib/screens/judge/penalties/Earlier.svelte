<!-- @component A player's penalties so far, in a line each, for whoever gives the next. -->
<script lang="ts">
  import PenaltyBadge from '$lib/live/parts/PenaltyBadge.svelte';
  import { infractionText } from '$lib/live/text/penalties.ts';
  import { m } from '$lib/paraglide/messages.js';
  import type { Penalty } from '$protocol/judging.ts';

  const { penalties }: { penalties: Penalty[] } = $props();
</script>

<section class="small" aria-label={m.penalty_earlier()}>
  {#if penalties.length > 0}
    <h3 class="eyebrow">{m.penalty_earlier()}</h3>
    <ul role="list">
      {#each penalties as { id, round, infraction, penalty } (id)}
        <li>
          <span class="muted">{round > 0 ? m.round_n({ round }) : '–'}</span>
          <span class="infraction">{infractionText(infraction)}</span>
          <PenaltyBadge kind={penalty} />
        </li>
      {/each}
    </ul>
  {:else}
    <p class="muted">{m.penalty_none_earlier()}</p>
  {/if}
</section>

<style>
  section {
    padding: 0.5rem 0.75rem;
    background: var(--sunken);
    border-radius: var(--radius);
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    padding-block: 0.15rem;
    white-space: nowrap;
  }

  .infraction {
    flex: 1;
    min-width: 0;
    line-height: 1.15;
    white-space: normal;
  }
</style>
