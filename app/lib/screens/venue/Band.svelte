<!-- @component What stays on the screen throughout: the Round, its clock and the way in. -->
<script lang="ts">
  import { linkForPhones } from '$lib/shared/api/network.svelte.ts';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { fieldSize } from '$lib/shared/text/field.ts';
  import { statusLabels, timeUpRule } from '$lib/shared/text/labels.ts';
  import { phaseName } from '$lib/live/text/phases.ts';
  import { latestRoundName } from '$lib/live/text/rounds.ts';
  import Clock from '$lib/live/parts/Clock.svelte';
  import QrCode from '$lib/shared/ui/QrCode.svelte';
  import { draftUnderWay } from '$view/drafts.ts';
  import { currentPhase } from '$view/plan.ts';
  import { isOver, roundInPlay, timeLeftMs } from '$view/progress.ts';

  const TABLES_NAMED = 8;

  const live = getTournament();
  const { view, viewer } = $derived(live);
  const matches = $derived(roundInPlay(view)?.matches);
  const open = $derived(matches?.filter(({ wins }) => !wins).map(({ table }) => table) ?? []);
  const disputed = $derived(
    matches?.filter(({ status }) => status === 'disputed').map(({ table }) => table) ?? [],
  );
  const timeIsUp = $derived(view.clock !== null && timeLeftMs(view.clock, live.now) <= 0);

  const draft = $derived(draftUnderWay(view));
  const phase = $derived(view.settings.phases && phaseName(view.settings, currentPhase(view)));
  const title = $derived.by(() => {
    if (isOver(view)) return statusLabels[view.status]();
    return draft === undefined ? latestRoundName(live) : phase;
  });

  const progress = $derived.by(() => {
    if (isOver(view)) return fieldSize(view);
    if (view.clock?.purpose === 'deckbuilding') return m.draft_build();
    if (draft !== undefined) return view.clock ? m.draft_passing() : m.draft_take_seats();
    if (!matches) return m.venue_next_soon();
    if (open.length === 0) return disputed.length === 0 && m.venue_all_in();
    if (open.length === matches.length) return m.venue_take_seats();
    return open.length <= TABLES_NAMED
      ? m.venue_still_playing({ count: open.length, tables: open.join(', ') })
      : m.results_in({ reported: matches.length - open.length, total: matches.length });
  });
  const rulings = $derived(
    disputed.length > 0 &&
      m.venue_disputed({ count: disputed.length, tables: disputed.join(', ') }),
  );
</script>

<div class="band">
  {#if viewer.sharePath}
    <div class="code">
      <QrCode text={linkForPhones(viewer.sharePath)} label={m.qr_to_tournament()} />
    </div>
  {/if}
  <div class="words">
    <h1 class="truncate">
      {view.settings.name}{#if phase && draft === undefined && !isOver(view)}<span class="muted">
          &nbsp;· {phase}
        </span>{/if}
    </h1>
    <p class="round truncate">
      {title}
    </p>
    <p class="progress muted truncate">{[progress, rulings].filter(Boolean).join(' · ')}</p>
  </div>
  {#if !isOver(view)}<div class="clock"><Clock /></div>{/if}
</div>
{#if timeIsUp && open.length > 0}
  <p class="time-up">{timeUpRule(view.settings)}</p>
{/if}

<style>
  .band {
    display: flex;
    flex: none;
    align-items: center;
    gap: 0.9em;
    height: 5.8em;
  }

  .code {
    flex: none;
    width: 5.3em;
  }

  .words {
    flex: 1;
    min-width: 0;
  }

  h1 {
    font-size: 1.1em;
    line-height: 1.2;
    text-wrap: nowrap;
  }

  .round {
    font-size: 2.4em;
    font-stretch: 70%;
    font-weight: 800;
    line-height: 1.15;
    color: var(--amber);
  }

  .progress {
    font-size: 0.9em;
  }

  .clock {
    display: flex;
    font-size: 5.6em;
  }

  .clock :global(.numeral) {
    line-height: 0.88;
  }

  .time-up {
    padding: 0.2em;
    font-weight: 680;
    text-align: center;
    background: var(--bad-soft);
    border-radius: 0.15em;
  }
</style>
