<!-- @component The Phases, or the Rounds and the Top cut with what is usual for the turnout. -->
<script lang="ts">
  import PlanSteps from '$lib/live/parts/PlanSteps.svelte';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { headcount } from '$lib/shared/text/field.ts';
  import { rematchWarning } from '$lib/screens/desk/settings/plan.ts';
  import { planSummary } from '$lib/screens/desk/settings/summaries.ts';
  import Button from '$lib/shared/ui/Button.svelte';
  import Notice from '$lib/shared/ui/Notice.svelte';
  import { isPlanFixed, mayBeFollowed } from '$view/settings.ts';
  import { lengthOf, plannedRounds, suggestionFor } from '$view/lengths.ts';
  import type { Settings } from '$protocol/settings.ts';
  import { hasOpenLength } from '$view/plan.ts';
  import { isOver } from '$view/progress.ts';
  import { getDesk } from '../desk.svelte.ts';
  import PlanDialog from './PlanDialog.svelte';

  const live = getTournament();
  const desk = getDesk();

  const { settings } = $derived(live.view);
  const size = $derived(desk.facts.turnout);
  const rounds = $derived(plannedRounds(live.view, size));
  const usual = $derived(suggestionFor(live.view, size));
  const suggests = $derived(
    size >= 2 &&
      live.view.rounds.length === 0 &&
      !settings.phases &&
      hasOpenLength(live.view, 0) &&
      settings.mode === 'live' &&
      (usual.rounds !== rounds || usual.cut !== settings.cutSize),
  );
  const isShown = $derived(
    settings.phases
      ? !isOver(live.view)
      : !isPlanFixed(live.view) && mayBeFollowed(settings.system) && size >= 2,
  );
  const isPlaying = $derived(['results', 'disputes', 'start-clock'].includes(desk.step.kind));
  const warning = $derived(
    live.view.rounds.length < lengthOf(live.view, 0, size) && rematchWarning(live.view, size),
  );

  const update = (changes: Partial<Settings>): Promise<unknown> =>
    desk.send({ type: 'updateSettings', settings: changes });
</script>

{#if isShown}
  <section class={['card stack', { aside: isPlaying }]} aria-label={m.settings_plan()}>
    <div class="head row spread">
      <div>
        <h2 class="eyebrow">{m.desk_plan()}</h2>
        {#if !settings.phases}<strong>{planSummary(rounds, settings.cutSize)}</strong>{/if}
      </div>
      <Button
        size="small"
        aria-label={settings.phases ? m.phases_change() : m.desk_plan_change()}
        onclick={() => (desk.isPlanning = true)}
      >
        {m.desk_change()}
      </Button>
    </div>
    {#if settings.phases}
      <!-- Until two have paid or checked in, the plan is that for everybody on the list. -->
      <PlanSteps view={live.view} turnout={size >= 2 ? size : undefined} />
    {/if}
    {#if suggests}
      <div class="row spread small">
        <span class="muted">{m.desk_plan_usual({ players: headcount(settings, size) })}</span>
        <!-- Rounds left open go on following the turnout until Round 1 starts. -->
        <Button size="small" onclick={() => update({ swissRounds: null, cutSize: usual.cut })}>
          {m.desk_plan_use({ plan: planSummary(usual.rounds, usual.cut) })}
        </Button>
      </div>
    {/if}
    {#if warning}<Notice tone={settings.tableSize > 2 ? 'neutral' : 'warn'}>{warning}</Notice>{/if}
  </section>
{/if}

{#if desk.isPlanning}<PlanDialog />{/if}

<style>
  section {
    --gap: 0.6rem;
    padding-block: 0.85rem;
  }

  .head {
    flex-wrap: nowrap;
  }

  /* On a phone the plan would stand between the Organizer and the Results. */
  @media (width < 56rem) {
    .aside {
      display: none;
    }
  }
</style>
