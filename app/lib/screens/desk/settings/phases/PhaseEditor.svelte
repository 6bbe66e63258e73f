<!-- @component The list of Phases, each folded behind a line that says what it is. -->
<script lang="ts">
  import { phaseDetails, phaseName } from '$lib/live/text/phases.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/shared/ui/Button.svelte';
  import { LIMITS } from '$protocol/limits.ts';
  import type { PhaseSettings, Settings } from '$protocol/settings.ts';
  import type { TournamentView } from '$protocol/view.ts';
  import { isOver } from '$view/progress.ts';
  import { withChanges } from '$view/settings.ts';
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { untrack } from 'svelte';
  import Section from '../Section.svelte';
  import { fittedPhases, newPhase, placeForNew, type Addition } from './editing.ts';
  import PhaseFields from './PhaseFields.svelte';

  let { settings = $bindable(), view }: { settings: Settings; view?: TournamentView } = $props();

  const additionLabels = {
    draft: m.phase_draft,
    day: m.phases_add_day,
    rounds: m.phases_add_rounds,
    cut: m.top_cut,
  };

  // The plan of some settings is worked out once, so it must be given settings that never change.
  const now = $derived($state.snapshot(settings));
  const phases = $derived(now.phases!);
  const opened = $derived(view?.openings.length ?? 0);
  const place = $derived(placeForNew(phases));
  const additions: Addition[] = $derived.by(() => {
    if (place < Math.max(1, opened) || phases.length >= LIMITS.phases) return [];
    return ['draft', 'day', 'rounds', ...(place === phases.length ? (['cut'] as const) : [])];
  });
  let unfolded = $state(untrack(() => (phases.length === 1 ? 0 : undefined)));

  function set(list: PhaseSettings[]): void {
    settings = { ...now, phases: fittedPhases(list, now.tableSize) };
  }

  function add(addition: Addition): void {
    unfolded = place;
    set(phases.toSpliced(place, 0, newPhase(addition, now, place)));
  }

  function remove(index: number): void {
    unfolded = undefined;
    set(phases.toSpliced(index, 1));
  }
</script>

<fieldset class="wide stack" disabled={view && isOver(view)}>
  <legend class="visually-hidden">{m.settings_phases()}</legend>
  <div class="card flush divided">
    {#each phases as phase, index (`${index} of ${phases.length}`)}
      {const name = $derived(phaseName(now, index))}
      <Section
        title="{index + 1}. {name}"
        summary={phaseDetails(now, index, phase.rounds)}
        open={index === unfolded}
      >
        <PhaseFields
          settings={now}
          {index}
          {view}
          onchange={(changes) => set(phases.with(index, { ...phase, ...changes }))}
        />
        {#if index >= opened && phases.length > 1}
          <div class="wide">
            <Button size="small" variant="danger" icon={Trash} onclick={() => remove(index)}>
              {m.phases_remove({ name })}
            </Button>
          </div>
        {/if}
      </Section>
    {/each}
  </div>
  {#if additions.length > 0}
    <div class="row" role="group" aria-label={m.phases_add()}>
      {#each additions as addition (addition)}
        <Button size="small" icon={Plus} onclick={() => add(addition)}>
          {additionLabels[addition]()}
        </Button>
      {/each}
    </div>
  {/if}
  {#if opened === 0}
    <div>
      <Button
        size="small"
        variant="ghost"
        onclick={() => (settings = { ...withChanges(now, { phases }), phases: null })}
      >
        {m.phases_plain()}
      </Button>
    </div>
  {/if}
</fieldset>

<style>
  fieldset {
    --gap: 0.75rem;
  }

  .card {
    box-shadow: none;
  }
</style>
