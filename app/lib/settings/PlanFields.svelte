<script lang="ts">
  import { cutSizes } from '$engine';
  import { m } from '$lib/paraglide/messages.js';
  import Notice from '$lib/ui/Notice.svelte';
  import SelectField from '$lib/ui/SelectField.svelte';
  import { fixedSettings, isPlanFixed } from '$protocol/fixed-settings.ts';
  import { LIMITS } from '$protocol/limits.ts';
  import { roundsOf, suggestionFor } from '$protocol/progress.ts';
  import type { Settings } from '$protocol/settings.ts';
  import type { TournamentView } from '$protocol/view.ts';
  import { isPlayedOut, rematchWarning } from './plan.ts';
  import { cutText, matchLengthText } from './summaries.ts';

  let { settings = $bindable(), view }: { settings: Settings; view?: TournamentView } = $props();

  const started = $derived(view ? roundsOf(view, 'swiss').length : 0);
  const fixed = $derived(view ? fixedSettings(view) : []);
  const asPlanned = $derived(view && { ...view, settings });
  const counts = $derived(
    [null, ...Array.from({ length: LIMITS.rounds }, (_, i) => i + 1)].slice(started),
  );
  const warning = $derived(asPlanned && rematchWarning(asPlanned));

  function roundsText(count: number | null): string {
    if (count !== null) return m.round_count({ count });
    if (!asPlanned || asPlanned.participants.length < 2) return m.settings_rounds_by_turnout();
    return m.settings_rounds_by_turnout_now({ count: suggestionFor(asPlanned).rounds });
  }
</script>

{#if settings.system === 'swiss'}
  <SelectField
    label={m.settings_rounds()}
    options={counts}
    textOf={roundsText}
    disabled={fixed.includes('swissRounds')}
    bind:value={settings.swissRounds}
  />
{/if}
<SelectField
  label={m.top_cut()}
  options={[0, ...cutSizes(settings.tableSize)]}
  textOf={(size) => (size === settings.tableSize ? m.settings_cut_final({ size }) : cutText(size))}
  disabled={fixed.includes('cutSize')}
  bind:value={settings.cutSize}
/>
{#if settings.cutSize > 0 && settings.tableSize === 2}
  <SelectField
    label={m.settings_cut_best_of()}
    options={[1, 3, 5] as const}
    textOf={matchLengthText}
    disabled={fixed.includes('cutBestOf')}
    bind:value={settings.cutBestOf}
  />
{/if}
{#if view && isPlanFixed(view)}
  <Notice>{m.settings_plan_fixed()}</Notice>
{:else if asPlanned && isPlayedOut(asPlanned)}
  <Notice tone="warn">{m.settings_plan_finishes()}</Notice>
{:else if warning}
  <Notice tone="warn">{warning}</Notice>
{/if}
