<!-- @component The settings of one Phase. What is left empty is as for the whole Tournament. -->
<script lang="ts">
  import { systems, type SystemId } from '$engine';
  import { phaseName } from '$lib/live/text/phases.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { systemLabels } from '$lib/shared/text/labels.ts';
  import Checkbox from '$lib/shared/ui/Checkbox.svelte';
  import Notice from '$lib/shared/ui/Notice.svelte';
  import NumberField from '$lib/shared/ui/NumberField.svelte';
  import SelectField from '$lib/shared/ui/SelectField.svelte';
  import TextField from '$lib/shared/ui/TextField.svelte';
  import { LIMITS } from '$protocol/limits.ts';
  import type { PhaseSettings, Settings } from '$protocol/settings.ts';
  import type { TournamentView } from '$protocol/view.ts';
  import { DRAFT_ROUNDS } from '$view/lengths.ts';
  import { phaseAt } from '$view/plan.ts';
  import { roundsIn } from '$view/progress.ts';
  import { matchLengthsFor, mayBeFollowed, systemsFor } from '$view/settings.ts';
  import { roundCounts } from '../plan.ts';
  import { matchLengthText } from '../summaries.ts';
  import { poolKindOf, poolsOfKind, type PoolKind } from './editing.ts';
  import EntryRuleFields from './EntryRuleFields.svelte';

  interface Props {
    settings: Settings;
    index: number;
    view?: TournamentView;
    onchange: (changes: Partial<PhaseSettings>) => void;
  }

  const { settings, index, view, onchange }: Props = $props();

  const poolLabels = {
    none: m.phases_pools_none,
    draft: m.phases_pools_draft,
    flights: m.phases_pools_flights,
    groups: m.phases_pools_groups,
  };

  const phases = $derived(settings.phases!);
  const phase = $derived(phases[index]!);
  const { tableSize } = $derived(settings);
  const { allows, bracket, roundsFor } = $derived(systems[phase.system]);
  const opened = $derived(view?.openings.length ?? 0);
  const hasStarted = $derived(index < opened);
  const started = $derived(view && hasStarted ? roundsIn(view, index).length : 0);
  const isLast = $derived(index === phases.length - 1);

  const systemOptions: SystemId[] = $derived(
    systemsFor(tableSize, index > 0).filter((id) => isLast || mayBeFollowed(id)),
  );
  const poolOptions: PoolKind[] = $derived([
    'none',
    ...allows.pools.filter(
      (kind) => kind !== 'flights' || settings.divisions.length > 0 || phase.pools === kind,
    ),
  ]);
  const usualBestOf = $derived(
    phaseAt({ settings }, index).stage === 'cut' ? settings.cutBestOf : settings.bestOf,
  );

  function roundsText(count: number | null): string {
    if (count !== null) return m.round_count({ count });
    return phase.pools === 'draft'
      ? m.phases_rounds_draft({ count: DRAFT_ROUNDS })
      : m.settings_rounds_by_turnout();
  }

  const typed = (text: string): string | undefined => (text.trim() ? text : undefined);
</script>

{#if hasStarted}<Notice>{m.phases_started()}</Notice>{/if}
{#if index > 0}
  <EntryRuleFields
    {settings}
    {index}
    disabled={hasStarted}
    onchange={(entry) => onchange({ entry })}
  />
{/if}
{#if systemOptions.length > 1}
  <SelectField
    label={m.settings_system()}
    options={systemOptions}
    textOf={(id) => systemLabels[id]()}
    disabled={hasStarted}
    bind:value={() => phase.system, (system) => onchange({ system })}
  />
{/if}
{#if !roundsFor}
  <SelectField
    label={m.settings_rounds()}
    options={roundCounts(started)}
    textOf={roundsText}
    disabled={index < opened - 1}
    bind:value={() => phase.rounds ?? null, (rounds) => onchange({ rounds: rounds ?? undefined })}
  />
{/if}
{#if poolOptions.length > 1}
  <SelectField
    label={m.phases_pools()}
    options={poolOptions}
    textOf={(kind) => poolLabels[kind]()}
    disabled={hasStarted}
    bind:value={() => poolKindOf(phase), (kind) => onchange({ pools: poolsOfKind(kind) })}
  />
{/if}
{#if typeof phase.pools === 'object'}
  {const { groups } = $derived(phase.pools)}
  <NumberField
    label={m.phases_group_number()}
    required
    min="1"
    max={LIMITS.participants / 2}
    disabled={hasStarted}
    bind:value={() => groups, (groups) => groups !== null && onchange({ pools: { groups } })}
  />
{/if}
{#if tableSize === 2}
  <SelectField
    label={m.settings_best_of()}
    options={[null, ...matchLengthsFor(tableSize)]}
    textOf={(games) =>
      games ? matchLengthText(games) : m.phases_as_event({ value: matchLengthText(usualBestOf) })}
    bind:value={() => phase.bestOf ?? null, (bestOf) => onchange({ bestOf: bestOf ?? undefined })}
  />
{/if}
{#if settings.mode === 'live'}
  {const { roundLengthMs: own } = $derived(phase)}
  <NumberField
    label={m.settings_round_minutes()}
    hint={m.phases_minutes_hint()}
    inputmode="decimal"
    step="any"
    min="0"
    max={LIMITS.roundLengthMs / 60_000}
    placeholder={settings.roundLengthMs
      ? `${settings.roundLengthMs / 60_000}`
      : m.settings_no_clock()}
    bind:value={
      () => (own === undefined ? null : (own ?? 0) / 60_000),
      (minutes) =>
        onchange({
          roundLengthMs: minutes === null ? undefined : Math.round(minutes * 60_000) || null,
        })
    }
  />
{/if}
<TextField
  label={m.settings_format()}
  hint={phases.length > 1 ? m.phases_format_hint() : undefined}
  placeholder={settings.format}
  maxlength={LIMITS.nameLength}
  bind:value={() => phase.format ?? '', (text) => onchange({ format: typed(text) })}
/>
<TextField
  label={m.phases_name()}
  placeholder={phaseName(settings, index)}
  maxlength={LIMITS.nameLength}
  bind:value={() => phase.name ?? '', (text) => onchange({ name: typed(text) })}
/>
{#if phase.pools === 'draft' && !bracket}
  <Checkbox
    label={m.phases_across()}
    hint={m.phases_across_hint()}
    disabled={hasStarted}
    bind:checked={() => phase.acrossPools ?? false, (acrossPools) => onchange({ acrossPools })}
  />
{/if}
{#if allows.thirdPlace && tableSize === 2}
  <Checkbox
    label={m.phases_third_place()}
    disabled={hasStarted}
    bind:checked={() => phase.thirdPlace ?? false, (thirdPlace) => onchange({ thirdPlace })}
  />
{/if}
