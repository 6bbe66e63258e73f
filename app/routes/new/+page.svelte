<script lang="ts">
  import { m } from '$lib/paraglide/messages.js';
  import { create } from '$lib/screens/desk/settings/create.ts';
  import PresetPicker from '$lib/screens/desk/settings/PresetPicker.svelte';
  import { presets, settingsFrom, type Preset } from '$lib/screens/desk/settings/presets.ts';
  import SettingsForm from '$lib/screens/desk/settings/SettingsForm.svelte';
  import Title from '$lib/shared/shell/Title.svelte';
  import Button from '$lib/shared/ui/Button.svelte';
  import PageHeading from '$lib/shared/ui/PageHeading.svelte';
  import FileUp from '@lucide/svelte/icons/file-up';

  let chosen = $state.raw(presets[0]);
  let settings = $state(settingsFrom(presets[0]));

  function choose(preset: Preset): void {
    const name = settings.name === chosen.label() ? preset.label() : settings.name;
    settings = {
      ...settings,
      system: 'swiss',
      phases: null,
      ...(chosen.rules.divisions && { divisions: [], shortNames: false }),
      ...preset.rules,
      name,
    };
    chosen = preset;
  }
</script>

<Title text={m.new_tournament()} />

<div class="page stack">
  <PageHeading title={m.new_tournament()}>
    <Button size="small" icon={FileUp} href="/import">{m.import_link()}</Button>
  </PageHeading>
  <PresetPicker {chosen} onchoose={choose} />
  <SettingsForm bind:settings submit={m.settings_create()} onsubmit={create} />
  <p class="small muted">{m.settings_create_hint()}</p>
</div>
