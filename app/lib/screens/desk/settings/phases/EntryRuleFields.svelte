<!-- @component Who plays a Phase: everybody, those with enough points, or the best so many. -->
<script lang="ts">
  import type { EntryRule } from '$engine';
  import { m } from '$lib/paraglide/messages.js';
  import Checkbox from '$lib/shared/ui/Checkbox.svelte';
  import Notice from '$lib/shared/ui/Notice.svelte';
  import NumberField from '$lib/shared/ui/NumberField.svelte';
  import SelectField from '$lib/shared/ui/SelectField.svelte';
  import { LIMITS } from '$protocol/limits.ts';
  import type { Settings } from '$protocol/settings.ts';
  import { mostPointsBefore } from '$view/lengths.ts';
  import { entryKindOf, entryOfKind } from './editing.ts';

  interface Props {
    settings: Settings;
    index: number;
    disabled: boolean;
    onchange: (entry: EntryRule | undefined) => void;
  }

  const { settings, index, disabled, onchange }: Props = $props();

  const labels = {
    all: m.phases_entry_all,
    points: m.phases_entry_points,
    top: m.phases_entry_top,
    ties: m.phases_entry_ties,
  };

  const { entry } = $derived(settings.phases![index]!);
  const followsGroups = $derived(typeof settings.phases![index - 1]!.pools === 'object');
  const most = $derived(mostPointsBefore(settings, index));
</script>

<SelectField
  label={m.phases_entry()}
  options={['all', 'points', 'top', 'ties'] as const}
  textOf={(kind) => labels[kind]()}
  {disabled}
  bind:value={() => entryKindOf(entry), (kind) => onchange(entryOfKind(kind, settings, index))}
/>
{#if entry && 'points' in entry}
  <NumberField
    label={m.phases_points()}
    required
    min="0"
    max={LIMITS.score}
    {disabled}
    bind:value={() => entry.points, (points) => points !== null && onchange({ points })}
  />
  {#if entry.points > most}<Notice tone="warn">{m.phases_entry_too_high({ most })}</Notice>{/if}
{:else if entry}
  {const tiesHint = $derived(entry.ties ? m.phases_places_ties() : undefined)}
  <NumberField
    label={m.phases_places()}
    hint={followsGroups ? m.phases_places_groups() : tiesHint}
    required
    min="2"
    max={LIMITS.participants}
    {disabled}
    bind:value={() => entry.top, (top) => top !== null && onchange({ ...entry, top })}
  />
  {#if settings.divisions.length > 0 || entry.byAttendance}
    <Checkbox
      label={m.phases_by_attendance()}
      hint={m.phases_by_attendance_hint()}
      {disabled}
      bind:checked={
        () => entry.byAttendance ?? false,
        (isOn) => onchange({ ...entry, byAttendance: isOn || undefined })
      }
    />
  {/if}
{/if}
