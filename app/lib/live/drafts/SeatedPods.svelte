<!-- @component The pods of each draft that has been seated, with everybody's record in it. -->
<script lang="ts">
  import type { ParticipantId } from '$engine';
  import { phaseName } from '$lib/live/text/phases.ts';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import SelectField from '$lib/shared/ui/SelectField.svelte';
  import { seatedDrafts } from '$view/drafts.ts';
  import PodList from './PodList.svelte';
  import { recordsIn } from './pods.ts';

  const { mine }: { mine?: ParticipantId | null } = $props();

  const live = getTournament();
  let chosen = $state<number>();

  const drafts = $derived(seatedDrafts(live.view));
  const phase = $derived(drafts.find((one) => one === chosen) ?? drafts.at(-1) ?? 0);
  const records = $derived(recordsIn(live.view, phase));
</script>

{#if drafts.length > 1}
  <SelectField
    label={m.draft_which()}
    options={drafts}
    textOf={(one) => phaseName(live.view.settings, one)}
    bind:value={() => phase, (one) => (chosen = one)}
  />
{/if}
<PodList pools={live.view.openings[phase]?.pools ?? []} {mine} figureOf={(id) => records.get(id)} />
{#if records.size > 0}<p class="small muted">{m.draft_record()}</p>{/if}
