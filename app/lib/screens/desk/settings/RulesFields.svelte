<script lang="ts">
  import { formats, gameIds, rulesets, systems, rulesNamed } from '$engine';
  import { m } from '$lib/paraglide/messages.js';
  import { gameLabel } from '$lib/shared/text/games.ts';
  import { rulesetLabel, systemLabels } from '$lib/shared/text/labels.ts';
  import Checkbox from '$lib/shared/ui/Checkbox.svelte';
  import Notice from '$lib/shared/ui/Notice.svelte';
  import NumberField from '$lib/shared/ui/NumberField.svelte';
  import SelectField from '$lib/shared/ui/SelectField.svelte';
  import TextField from '$lib/shared/ui/TextField.svelte';
  import { LIMITS } from '$protocol/limits.ts';
  import type { Settings } from '$protocol/settings.ts';
  import { matchLengthsFor, rulesetsFor, systemsFor } from '$view/settings.ts';
  import { followed, withRuleset, withTableSize } from './fitting.ts';
  import { matchLengthText } from './summaries.ts';

  let { settings = $bindable(), fixed }: { settings: Settings; fixed: (keyof Settings)[] } =
    $props();

  const systemHints = {
    swiss: m.settings_system_swiss,
    'round-robin': m.settings_system_round_robin,
    'single-elimination': m.settings_system_single_elimination,
    'double-elimination': m.settings_system_double_elimination,
  };
  const orderLabels = {
    random: m.settings_at_random,
    seeded: m.settings_seeded,
    rank: m.settings_by_rank,
    tiebreakers: m.settings_by_tiebreakers,
  };

  function formatHint(text: string | null): string {
    if (settings.game === 'other') return m.settings_format_as_typed();
    if (settings.game !== 'magic') return m.settings_format_counted();
    if (!text) return m.settings_format_hint();
    const { format, bracket } = rulesNamed(text);
    if (!format) return m.settings_format_unchecked();
    const rules = [formats[format].name, bracket && m.decks_bracket_n({ bracket })];
    return m.settings_format_checked({ rules: rules.filter(Boolean).join(', ') });
  }
</script>

{#if fixed.includes('ruleset')}<Notice>{m.settings_rules_fixed()}</Notice>{/if}
<SelectField
  label={m.settings_table_size()}
  options={[2, 3, 4, 5]}
  textOf={(size) => (size === 2 ? m.settings_one_on_one() : m.pods_of({ size }))}
  disabled={fixed.includes('tableSize')}
  bind:value={() => settings.tableSize, (size) => (settings = withTableSize(settings, size))}
/>
<SelectField
  label={m.settings_ruleset()}
  hint={m.settings_ruleset_hint(rulesets[settings.ruleset].scoring(settings.tableSize))}
  options={rulesetsFor(settings.tableSize)}
  textOf={rulesetLabel}
  disabled={fixed.includes('ruleset')}
  bind:value={() => settings.ruleset, (id) => (settings = withRuleset(settings, id))}
/>
{#if settings.tableSize === 2}
  {#if !settings.phases}<SelectField
      label={m.settings_system()}
      hint={systemHints[settings.system]()}
      options={systemsFor(settings.tableSize)}
      textOf={(id) => systemLabels[id]()}
      disabled={fixed.includes('system')}
      bind:value={settings.system}
    />{/if}
  <SelectField
    label={m.settings_best_of()}
    options={matchLengthsFor(settings.tableSize)}
    textOf={matchLengthText}
    bind:value={settings.bestOf}
  />
{/if}
{#if settings.mode === 'live'}
  <NumberField
    label={m.settings_round_minutes()}
    hint={m.settings_round_minutes_hint()}
    inputmode="decimal"
    step="any"
    min="0"
    max={LIMITS.roundLengthMs / 60_000}
    placeholder={m.settings_no_clock()}
    bind:value={
      () => settings.roundLengthMs && settings.roundLengthMs / 60_000,
      (minutes) => (settings.roundLengthMs = minutes ? Math.round(minutes * 60_000) : null)
    }
  />
{/if}
<SelectField
  label={m.settings_game()}
  hint={m.settings_game_hint()}
  options={gameIds}
  textOf={gameLabel}
  bind:value={settings.game}
/>
<TextField
  label={m.settings_format()}
  hint={formatHint(settings.format)}
  maxlength={LIMITS.nameLength}
  bind:value={
    () => settings.format ?? '',
    (text) => (settings = followed(settings, { format: text.trim() ? text : null }))
  }
/>
{#if systems[settings.system].allows.repairs && settings.mode === 'live'}
  <SelectField
    label={m.settings_first_round()}
    options={['random', 'seeded'] as const}
    textOf={(order) => orderLabels[order]()}
    disabled={fixed.includes('firstRound')}
    bind:value={settings.firstRound}
  />
  <SelectField
    label={m.settings_pairing_order()}
    options={['random', 'rank', 'tiebreakers'] as const}
    textOf={(order) => orderLabels[order]()}
    bind:value={settings.pairingOrder}
  />
{/if}
<Checkbox
  label={m.settings_teams()}
  hint={m.settings_teams_hint()}
  disabled={fixed.includes('teams')}
  bind:checked={settings.teams}
/>
