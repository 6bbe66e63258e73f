<script lang="ts">
  import { cutSizes, systems } from '$engine';
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/shared/ui/Button.svelte';
  import Notice from '$lib/shared/ui/Notice.svelte';
  import SelectField from '$lib/shared/ui/SelectField.svelte';
  import { fixedSettings, isPlanFixed, matchLengthsFor } from '$view/settings.ts';
  import { suggestionFor } from '$view/lengths.ts';
  import type { Settings } from '$protocol/settings.ts';
  import type { TournamentView } from '$protocol/view.ts';
  import { phasesOf } from '$view/plan.ts';
  import { roundsIn } from '$view/progress.ts';
  import Plus from '@lucide/svelte/icons/plus';
  import PhaseEditor from './phases/PhaseEditor.svelte';
  import { isPlayedOut, rematchWarning, roundCounts } from './plan.ts';
  import { cutText, matchLengthText } from './summaries.ts';

  interface Props {
    settings: Settings;
    view?: TournamentView;
    turnout?: number;
  }

  let { settings = $bindable(), view, turnout = 0 }: Props = $props();

  /** In these cuts the top seeds have a Bye. Any other size is set in the list of Phases. */
  const withByes = $derived(settings.tableSize === 2 ? [6, 12] : []);
  const started = $derived(view ? roundsIn(view, 0).length : 0);
  const fixed = $derived(view ? fixedSettings(view) : []);
  const asPlanned = $derived(view && { ...view, settings: $state.snapshot(settings) });
  const warning = $derived(asPlanned && rematchWarning(asPlanned, turnout));

  function roundsText(count: number | null): string {
    if (count !== null) return m.round_count({ count });
    if (!asPlanned || turnout < 2) return m.settings_rounds_by_turnout();
    return m.settings_rounds_by_turnout_now({ count: suggestionFor(asPlanned, turnout).rounds });
  }
</script>

{#if settings.phases}
  <PhaseEditor bind:settings {view} />
{:else}
  {#if !systems[settings.system].roundsFor}
    <SelectField
      label={m.settings_rounds()}
      options={roundCounts(started)}
      textOf={roundsText}
      disabled={fixed.includes('swissRounds')}
      bind:value={settings.swissRounds}
    />
  {/if}
  <SelectField
    label={m.top_cut()}
    options={[...new Set([0, ...cutSizes(settings.tableSize), ...withByes, settings.cutSize])].sort(
      (a, b) => a - b,
    )}
    textOf={(size) =>
      size === settings.tableSize ? m.settings_cut_final({ size }) : cutText(size)}
    disabled={fixed.includes('cutSize')}
    bind:value={settings.cutSize}
  />
  {#if settings.cutSize > 0 && settings.tableSize === 2}
    <SelectField
      label={m.settings_cut_best_of()}
      options={matchLengthsFor(settings.tableSize)}
      textOf={matchLengthText}
      disabled={fixed.includes('cutBestOf')}
      bind:value={settings.cutBestOf}
    />
  {/if}
  {#if !fixed.includes('cutSize')}
    <div class="wide">
      <Button
        size="small"
        variant="ghost"
        icon={Plus}
        onclick={() => (settings = { ...settings, phases: phasesOf(settings) })}
      >
        {m.phases_more()}
      </Button>
    </div>
  {/if}
{/if}
{#if view && isPlanFixed(view)}
  <Notice>{m.settings_plan_fixed()}</Notice>
{:else if asPlanned && isPlayedOut(asPlanned)}
  <Notice tone="warn">{m.settings_plan_finishes()}</Notice>
{:else if warning}
  <Notice tone="warn">{warning}</Notice>
{/if}
