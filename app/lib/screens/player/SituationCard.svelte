<!-- @component Why a Participant is not at a table right now, and what comes next. -->
<script lang="ts">
  import type { ParticipantId } from '$engine';
  import { phaseName } from '$lib/live/text/phase-name.ts';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { formatFee } from '$lib/shared/text/format.ts';
  import { leaverLabel } from '$lib/shared/text/labels.ts';
  import type { Icon } from '$lib/shared/ui/icon.ts';
  import Lazy from '$lib/shared/ui/Lazy.svelte';
  import Notice from '$lib/shared/ui/Notice.svelte';
  import { phaseAt } from '$view/plan.ts';
  import { isOver, runningRound } from '$view/progress.ts';
  import type { Pause } from '$protocol/answers.ts';
  import Ban from '@lucide/svelte/icons/ban';
  import Check from '@lucide/svelte/icons/check';
  import Coffee from '@lucide/svelte/icons/coffee';
  import Flag from '@lucide/svelte/icons/flag';
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { onDemand } from './on-demand.svelte.ts';
  import NeedsOffer from './outlook/NeedsOffer.svelte';
  import Stage from './Stage.svelte';
  import Statement from './Statement.svelte';

  const { subject, situation }: { subject: ParticipantId; situation: { kind: Pause } } = $props();

  const live = getTournament();
  const size = $derived(live.view.settings.cutSize);
  /** The name is set where the player's gate is no Top cut of so many places. */
  const name = $derived.by(() => {
    const { view, player } = live;
    const gate = player?.gate;
    if (!gate) return undefined;
    const isCut = phaseAt(view, gate).stage === 'cut';
    // A Division's cut may be smaller than the settings say.
    if (isCut && view.settings.divisions.length > 0) return m.top_cut();
    return isCut && size > 0 ? undefined : phaseName(view.settings, gate);
  });
  const draftSeat = $derived(live.player?.draftSeat);
  const row = $derived(live.player?.standing);
  // Before a first Result only the lot has spoken, and a latecomer may well be "1st".
  const isRanked = $derived(row && (row.wins + row.losses + row.draws > 0 || isOver(live.view)));
  const rankLabel = $derived.by(() => {
    if (live.view.status === 'finished') return m.place();
    const round = live.view.rounds.length - 1;
    return runningRound(live.view) && !live.hasBracket ? m.rank_after({ round }) : m.rank();
  });

  // Who has paid is the desk's secret, so everybody who may owe the fee is reminded of it.
  const fee = $derived(
    (situation.kind === 'registered' || (situation.kind === 'not-in-round' && !isRanked)) &&
      live.view.settings.fee,
  );

  const statements: Record<Pause, () => [Icon, string, string]> = {
    registered: () => [Check, m.now_registered(), m.now_registered_text()],
    bye: () => [Coffee, m.now_bye(), live.hasBracket ? m.now_bye_bracket_text() : m.now_bye_text()],
    'assigned-loss': () => [Ban, m.now_assigned_loss(), m.now_assigned_loss_text()],
    'not-in-round': () => [Hourglass, m.now_not_in_round(), m.now_not_in_round_text()],
    'between-rounds': () => [Hourglass, m.now_between(), m.now_between_text()],
    'in-cut': () =>
      name
        ? [Check, m.gate_now_in({ name }), m.gate_now_in_text()]
        : [Check, m.now_in_cut({ size }), m.now_in_cut_text()],
    'outside-cut': () =>
      name
        ? [Hourglass, m.gate_now_out({ name }), m.gate_now_out_text()]
        : [Hourglass, m.now_outside_cut({ size }), m.now_outside_cut_text()],
    'missed-cut': () =>
      name
        ? [Flag, m.gate_now_out({ name }), m.gate_now_missed_text()]
        : [Flag, m.now_outside_cut({ size }), m.now_out_text()],
    advanced: () => [Check, m.now_advanced(), m.now_between_text()],
    'no-cut': () => [Flag, m.now_no_cut(), m.now_no_cut_text()],
    'pool-ended': () => [Coffee, m.now_pool_ended(), m.now_pool_ended_text()],
    'losers-side': () => [Check, m.now_losers_side(), m.now_losers_side_text()],
    reset: () => [Hourglass, m.stage_reset(), m.now_reset_text()],
    'for-third-place': () => [Hourglass, m.now_for_third_place(), m.now_between_text()],
    third: () => [Trophy, m.now_third(), m.now_out_text()],
    'knocked-out': () => [Flag, m.now_knocked_out(), m.now_out_text()],
    dropped: () => [Flag, leaverLabel(live.participantsById.get(subject))!, m.now_dropped_text()],
    champion: () => [Trophy, m.now_champion(), m.now_champion_text()],
    finished: () => [Flag, m.now_over(), m.now_finished_text()],
    cancelled: () => [Ban, m.now_cancelled(), m.now_cancelled_text()],
  };
  const [icon, title, text] = $derived(statements[situation.kind]());
</script>

{#if draftSeat}
  <Lazy load={onDemand.draftSeat} props={{ subject, draftSeat }} asked />
{:else}
  <Stage {subject}>
    <Statement {icon} {title} {text} />
    {#if fee}<Notice>{m.now_fee({ fee: formatFee(fee) })}</Notice>{/if}
    {#if row && isRanked}
      <dl>
        <div>
          <dt class="eyebrow">{rankLabel}</dt>
          <dd class="numeral">{row.rank}<span class="muted">/{row.among}</span></dd>
        </div>
        <div>
          <dt class="eyebrow">{m.points()}</dt>
          <dd class="numeral">{row.points}</dd>
        </div>
        <div>
          <dt class="eyebrow">{m.record()}</dt>
          <dd class="numeral">{row.wins}–{row.losses}–{row.draws}</dd>
        </div>
      </dl>
    {/if}
  </Stage>
  <NeedsOffer />
{/if}

<style>
  dl {
    display: flex;
    align-items: end;
    justify-content: space-between;
    gap: 0.75rem;
    padding: 0.75rem 1rem;
    background: var(--sunken);
    border-radius: var(--radius);
  }

  dt {
    line-height: 1.25;
  }

  dd {
    margin-top: 0.15rem;
    font-size: 2rem;
  }

  span {
    font-size: 0.6em;
  }
</style>
