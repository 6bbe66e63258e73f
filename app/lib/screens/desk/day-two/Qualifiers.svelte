<!-- @component Who goes on to a Day 2, from the last Round before it until it starts. -->
<script lang="ts">
  import { entryText, phaseName } from '$lib/live/text/phases.ts';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/shared/ui/Button.svelte';
  import { phaseAt } from '$view/plan.ts';
  import { runningRound } from '$view/progress.ts';
  import { getDesk } from '../desk.svelte.ts';
  import { comingDay } from './coming-day.ts';
  import QualifiersDialog from './QualifiersDialog.svelte';

  const live = getTournament();
  const desk = getDesk();
  let isOpen = $state(false);

  const phase = $derived(comingDay(live.view, desk.facts.nextPhase));

  // Left open while another desk starts the day, the list must not return with an undo.
  $effect(() => {
    if (phase === undefined) isOpen = false;
  });
</script>

{#if phase !== undefined}
  {const name = $derived(phaseName(live.view.settings, phase))}
  {const isPlaying = $derived(runningRound(live.view)?.matches.some(({ wins }) => !wins))}
  {const total = $derived(
    live.view.openings.at(-1)?.entrants?.length ??
      live.participants.filter(({ absent }) => !absent).length,
  )}
  <section class="card stack" aria-label={name}>
    <div>
      <h2 class="eyebrow">{name}</h2>
      <strong>
        {(isPlaying ? m.gate_so_far : m.gate_going_on)({ count: live.entrants.length, total })}
      </strong>
    </div>
    <p class="small muted">{m.gate_rule({ rule: entryText(phaseAt(live.view, phase).entry!) })}</p>
    <Button size="small" onclick={() => (isOpen = true)}>{m.gate_see()}</Button>
  </section>
  {#if isOpen}<QualifiersDialog {name} onclose={() => (isOpen = false)} />{/if}
{/if}

<style>
  section {
    --gap: 0.5rem;
    padding-block: 0.85rem;
  }
</style>
