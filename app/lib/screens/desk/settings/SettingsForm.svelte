<!-- @component Every setting, for a new Tournament or, with a `view`, for one that exists. -->
<script lang="ts">
  import { m } from '$lib/paraglide/messages.js';
  import Checkbox from '$lib/shared/ui/Checkbox.svelte';
  import Form from '$lib/shared/ui/Form.svelte';
  import TextField from '$lib/shared/ui/TextField.svelte';
  import { fixedSettings, mayBeFollowed } from '$view/settings.ts';
  import { LIMITS } from '$protocol/limits.ts';
  import type { Settings } from '$protocol/settings.ts';
  import type { TournamentView } from '$protocol/view.ts';
  import type { Snippet } from 'svelte';
  import DivisionsField from './DivisionsField.svelte';
  import EntryFields from './EntryFields.svelte';
  import { applicable } from './fitting.ts';
  import FloorFields from './FloorFields.svelte';
  import ListFields from './ListFields.svelte';
  import OccasionFields from './OccasionFields.svelte';
  import PlanFields from './PlanFields.svelte';
  import RulesFields from './RulesFields.svelte';
  import Section from './Section.svelte';
  import {
    entrySummary,
    floorSummary,
    occasionSummary,
    phasesSummary,
    rulesSummary,
  } from './summaries.ts';

  interface Props {
    settings: Settings;
    view?: TournamentView;
    turnout?: number;
    submit: string;
    onsubmit: (settings: Settings) => unknown;
    /** The children are more fields, shown before the button. */
    children?: Snippet;
  }

  let { settings = $bindable(), view, turnout, submit, onsubmit, children }: Props = $props();

  const started = $derived((view?.rounds.length ?? 0) > 0);
  const result = $derived(applicable(settings));
</script>

<Form {submit} onsubmit={() => onsubmit($state.snapshot(result))}>
  <TextField
    label={m.settings_name()}
    required
    pattern=".*\S.*"
    title={m.settings_name_missing()}
    maxlength={LIMITS.nameLength}
    autocomplete="off"
    bind:value={settings.name}
  />
  <div class="card flush divided">
    <Section title={m.settings_occasion()} summary={occasionSummary(result)}>
      <OccasionFields bind:settings />
    </Section>
    <Section title={m.settings_rules()} summary={rulesSummary(result)}>
      <RulesFields bind:settings fixed={view ? fixedSettings(view) : []} />
    </Section>
    {#if settings.phases || mayBeFollowed(settings.system)}
      <Section
        title={settings.phases ? m.settings_phases() : m.settings_plan()}
        summary={phasesSummary(result)}
      >
        <PlanFields bind:settings {view} {turnout} />
      </Section>
    {/if}
    <Section
      title={m.settings_entry()}
      summary={entrySummary({ ...result, signUp: result.signUp && !started })}
    >
      <EntryFields bind:settings {started} />
      <DivisionsField
        bind:settings
        isFixed={view !== undefined && fixedSettings(view).includes('divisions')}
      />
    </Section>
    {#if view && settings.mode === 'live'}
      <ListFields bind:settings />
      <Section title={m.floor_settings()} summary={floorSummary(result)}>
        <FloorFields bind:settings />
      </Section>
    {/if}
  </div>
  <Checkbox
    label={m.settings_afterwards()}
    hint={m.settings_afterwards_hint()}
    bind:checked={
      () => settings.mode === 'afterwards', (on) => (settings.mode = on ? 'afterwards' : 'live')
    }
  />
  {@render children?.()}
</Form>
