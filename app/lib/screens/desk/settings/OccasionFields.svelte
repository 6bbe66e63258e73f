<script lang="ts">
  import { m } from '$lib/paraglide/messages.js';
  import Field from '$lib/shared/ui/Field.svelte';
  import SelectField from '$lib/shared/ui/SelectField.svelte';
  import TextField from '$lib/shared/ui/TextField.svelte';
  import { LIMITS } from '$protocol/limits.ts';
  import type { Settings } from '$protocol/settings.ts';
  import { Typed } from './typed.svelte.ts';
  import { instantOf, wallTimeOf } from './wall-time.ts';

  let { settings = $bindable() }: { settings: Settings } = $props();

  const wallTime = new Typed(() =>
    settings.startsAt ? wallTimeOf(settings.startsAt, settings.timeZone) : '',
  );
  const zones = $derived([...new Set([settings.timeZone, ...Intl.supportedValuesOf('timeZone')])]);

  function schedule(time: string, timeZone: string): void {
    settings.timeZone = timeZone;
    settings.startsAt = instantOf(time, timeZone);
    wallTime.text = time;
  }
</script>

<TextField
  label={m.settings_starts_at()}
  type="datetime-local"
  min="1990-01-01T00:00"
  max="2999-12-31T23:59"
  bind:value={() => wallTime.text, (time) => schedule(time, settings.timeZone)}
/>
<SelectField
  label={m.settings_time_zone()}
  options={zones.toSorted()}
  textOf={(zone) => zone.replaceAll('_', ' ')}
  bind:value={() => settings.timeZone, (zone) => schedule(wallTime.text, zone)}
/>
<div class="wide stack">
  <TextField
    label={m.settings_location()}
    maxlength={LIMITS.locationLength}
    bind:value={settings.location}
  />
  <Field label={m.settings_description()}>
    {#snippet children(control)}
      <textarea
        {...control}
        rows="3"
        maxlength={LIMITS.descriptionLength}
        bind:value={settings.description}></textarea>
    {/snippet}
  </Field>
</div>
