<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Confirm from '$lib/shared/ui/Confirm.svelte';
  import { getDesk } from '../desk.svelte.ts';
  import { changesBetween } from '../settings/fitting.ts';
  import PlanFields from '../settings/PlanFields.svelte';

  const live = getTournament();
  const desk = getDesk();
  const before = live.view.settings;
  let settings = $state({ ...before });
</script>

<div class={{ wide: settings.phases }}>
  <Confirm
    title={settings.phases ? m.settings_phases() : m.settings_plan()}
    confirm={m.desk_save()}
    onconfirm={() =>
      desk.send({ type: 'updateSettings', settings: changesBetween(before, settings) })}
    onclose={() => (desk.isPlanning = false)}
  >
    <PlanFields bind:settings view={live.view} turnout={desk.facts.turnout} />
  </Confirm>
</div>

<style>
  div {
    display: contents;
  }

  .wide {
    --dialog-width: 42rem;
  }
</style>
