<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { applicable, changesBetween } from '$lib/screens/desk/settings/fitting.ts';
  import SettingsForm from '$lib/screens/desk/settings/SettingsForm.svelte';
  import Choice from '$lib/shared/ui/Choice.svelte';
  import Notice from '$lib/shared/ui/Notice.svelte';
  import { toast } from '$lib/shared/ui/toasts.svelte.ts';
  import { fixedSettings } from '$view/settings.ts';
  import type { Settings } from '$protocol/settings.ts';
  import { onDestroy, untrack } from 'svelte';
  import { getDesk } from '../desk.svelte.ts';
  import Ending from './Ending.svelte';
  import Organizers from './Organizers.svelte';

  const live = getTournament();
  const desk = getDesk();
  let known = live.view.settings;
  let draft = $state({ ...known, ...desk.unsavedSettings });

  const unsaved = (saved: Settings): Partial<Settings> =>
    changesBetween(applicable(saved), applicable($state.snapshot(draft)));
  const hasUnsaved = $derived(Object.keys(unsaved(live.view.settings)).length > 0);
  onDestroy(() => (desk.unsavedSettings = unsaved(known)));

  // What is changed elsewhere shows here, and what is typed here stays.
  $effect(() => {
    const [{ settings }, fixed] = [live.view, fixedSettings(live.view)];
    untrack(() => {
      Object.assign(draft, changesBetween(known, settings));
      // A change that has come too late could be neither saved nor undone, and others follow from it.
      const typed = unsaved(settings);
      if (fixed.some((key) => key in typed)) Object.assign(draft, settings);
    });
    known = settings;
  });

  async function save(asked: Settings): Promise<void> {
    await desk.send({ type: 'updateSettings', settings: changesBetween(known, asked) });
    // The form shows the settings as the server has taken them, for example trimmed.
    Object.assign(draft, changesBetween(asked, live.view.settings));
    desk.unsavedSettings = {};
    toast(m.settings_saved());
  }
</script>

<SettingsForm
  turnout={desk.facts.turnout}
  bind:settings={draft}
  view={live.view}
  submit={m.settings_save()}
  onsubmit={save}
>
  {#if hasUnsaved}<Notice tone="warn">{m.settings_unsaved()}</Notice>{/if}
</SettingsForm>
<Organizers />
<div class="card">
  <Choice text={m.settings_again_text()} href="/t/{live.id}/again">{m.settings_again()}</Choice>
</div>
<Ending />
