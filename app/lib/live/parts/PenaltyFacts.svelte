<!-- @component One penalty, as Staff and its player read it. -->
<script lang="ts">
  import { infractionText } from '$lib/live/text/penalties.ts';
  import { m } from '$lib/paraglide/messages.js';
  import type { Penalty } from '$protocol/judging.ts';
  import PenaltyBadge from './PenaltyBadge.svelte';

  interface Props {
    penalty: Penalty;
    /** `lostIn` is the Round whose Match a loss has taken. */
    lostIn: number | undefined;
  }

  const { penalty, lostIn }: Props = $props();

  const { round, table, by, note, fromRound } = $derived(penalty);
  const when = $derived(
    [round > 0 ? m.round_n({ round }) : m.penalty_before_start(), table && m.table_n({ table }), by]
      .filter(Boolean)
      .join(' · '),
  );
</script>

<div>
  <p class="row">
    <strong>{infractionText(penalty.infraction)}</strong>
    <PenaltyBadge kind={penalty.penalty} />
  </p>
  {#if note}<p class="note">{note}</p>{/if}
  <p class="small muted">{when}</p>
  {#if fromRound && !lostIn}
    <p class="small waits">{m.penalty_waits()}</p>
  {:else if lostIn && lostIn !== round}
    <p class="small muted">{m.penalty_served_in({ round: lostIn })}</p>
  {/if}
</div>

<style>
  div {
    flex: 1;
    min-width: 0;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }

  .row {
    --gap: 0.1rem 0.5rem;
  }

  .note {
    white-space: pre-line;
  }

  .waits {
    font-weight: 620;
    color: var(--bad);
  }
</style>
