<script lang="ts">
  import { m } from '$lib/paraglide/messages.js';
  import Checkbox from '$lib/shared/ui/Checkbox.svelte';
  import SelectField from '$lib/shared/ui/SelectField.svelte';
  import TextField from '$lib/shared/ui/TextField.svelte';
  import { formatDateTime } from '$lib/shared/text/format.ts';
  import type { Settings } from '$protocol/settings.ts';
  import Section from './Section.svelte';
  import { Typed } from './typed.svelte.ts';
  import { instantOf, wallTimeOf } from './wall-time.ts';

  let { settings = $bindable() }: { settings: Settings } = $props();

  const labels = {
    none: m.lists_open_none,
    opponents: m.lists_open_opponents,
    cut: m.lists_open_cut,
  };
  const { listsRequired, listsDueAt, openLists, timeZone } = $derived(settings);
  const due = new Typed(() => (listsDueAt ? wallTimeOf(listsDueAt, timeZone) : ''));
  const summary = $derived([
    listsRequired ? m.lists_summary_required() : m.lists_summary_optional(),
    listsDueAt && formatDateTime(listsDueAt, timeZone),
    openLists !== 'none' && m.lists_open(),
  ]);

  function setDue(time: string): void {
    settings.listsDueAt = instantOf(time, timeZone);
    due.text = time;
  }
</script>

<Section title={m.lists_settings()} summary={summary.filter(Boolean).join(' · ')}>
  <Checkbox
    label={m.lists_setting_required()}
    hint={m.lists_setting_required_hint()}
    bind:checked={settings.listsRequired}
  />
  <TextField
    label={m.lists_setting_due()}
    hint={m.lists_setting_due_hint()}
    type="datetime-local"
    min="1990-01-01T00:00"
    max="2999-12-31T23:59"
    bind:value={() => due.text, setDue}
  />
  <SelectField
    label={m.lists_open()}
    hint={m.lists_setting_open_hint()}
    options={['none', 'opponents', 'cut'] as const}
    textOf={(kind) => labels[kind]()}
    bind:value={settings.openLists}
  />
</Section>
