<script lang="ts">
  import { m } from '$lib/paraglide/messages.js';
  import Checkbox from '$lib/shared/ui/Checkbox.svelte';
  import NumberField from '$lib/shared/ui/NumberField.svelte';
  import { LIMITS } from '$protocol/limits.ts';
  import type { Settings } from '$protocol/settings.ts';
  import TablesField from './TablesField.svelte';

  let { settings = $bindable() }: { settings: Settings } = $props();
</script>

<NumberField
  label={m.floor_first_table()}
  hint={m.floor_first_table_hint()}
  required
  min="1"
  max={LIMITS.firstTable}
  bind:value={settings.firstTable}
/>
<NumberField
  label={m.tables_last_number()}
  hint={m.tables_last_hint()}
  min={settings.firstTable}
  bind:value={settings.lastTable}
/>
<TablesField
  label={m.floor_skipped_tables()}
  hint={m.floor_skipped_tables_hint()}
  limit={LIMITS.skippedTables}
  bind:tables={settings.skippedTables}
/>
<Checkbox
  label={m.floor_allow_calls()}
  hint={m.floor_allow_calls_hint()}
  bind:checked={settings.judgeCalls}
/>
<Checkbox
  label={m.judging_setting()}
  hint={m.judging_setting_hint()}
  bind:checked={settings.judging}
/>
<Checkbox
  label={m.floor_allow_outlook()}
  hint={m.floor_allow_outlook_hint()}
  bind:checked={settings.outlook}
/>
