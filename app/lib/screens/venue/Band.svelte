<!-- @component What stays on the screen throughout: the Round, its clock and the way in. -->
<script lang="ts">
  import { linkForPhones } from '$lib/shared/api/network.svelte.ts';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { phaseName } from '$lib/live/text/phases.ts';
  import Clock from '$lib/live/parts/Clock.svelte';
  import QrCode from '$lib/shared/ui/QrCode.svelte';
  import { draftUnderWay } from '$view/drafts.ts';
  import { currentPhase } from '$view/plan.ts';
  import { isOver } from '$view/progress.ts';
  import { headlineOf, progressOf } from './headlines.ts';

  const live = getTournament();
  const { view, viewer } = $derived(live);

  const draft = $derived(draftUnderWay(view));
  const phase = $derived(view.settings.phases && phaseName(view.settings, currentPhase(view)));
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
      {headlineOf(live)}
    </p>
    <p class="progress muted truncate">{progressOf(live)}</p>
  </div>
  {#if !isOver(view)}<div class="clock"><Clock /></div>{/if}
</div>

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
</style>
