<script lang="ts">
  import type { ParticipantId } from '$engine';
  import { inFull } from '$lib/live/text/names.ts';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { create } from '$lib/screens/desk/settings/create.ts';
  import Regulars from '$lib/screens/desk/settings/Regulars.svelte';
  import SettingsForm from '$lib/screens/desk/settings/SettingsForm.svelte';
  import Title from '$lib/shared/shell/Title.svelte';
  import BackLink from '$lib/shared/ui/BackLink.svelte';
  import PageHeading from '$lib/shared/ui/PageHeading.svelte';
  import type { Settings } from '$protocol/settings.ts';
  import { SvelteSet } from 'svelte/reactivity';

  const live = getTournament();
  const ticked = new SvelteSet<ParticipantId>();

  // The dates, the tables and the number of Rounds were those of that day. Only where several
  // Phases share the Rounds are they part of the plan.
  const { phases } = live.view.settings;
  const hasOneLength = phases?.filter(({ system }) => system === 'swiss').length === 1;
  let settings: Settings = $state({
    ...live.view.settings,
    startsAt: null,
    listsDueAt: null,
    swissRounds: null,
    ...(hasOneLength && { phases: phases?.map((phase) => ({ ...phase, rounds: undefined })) }),
    lastTable: null,
    skippedTables: [],
  });

  const onsubmit = (asked: Settings): Promise<void> =>
    create(
      asked,
      live.participants.filter(({ id }) => ticked.has(id)).map((one) => inFull(live, one)),
      live.id,
    );
</script>

<Title text={m.settings_again()} />

<div class="page stack">
  <BackLink href="/t/{live.id}/desk" text={live.view.settings.name} />
  <PageHeading title={m.settings_again()} lead={m.settings_again_text()} />
  <SettingsForm bind:settings submit={m.settings_create()} {onsubmit}>
    <Regulars {ticked} />
  </SettingsForm>
</div>
