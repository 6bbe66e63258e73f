<!-- @component The pods of each draft that has been seated, with everybody's record in it. -->
<script lang="ts">
  import type { ParticipantId } from '$engine';
  import { recordsIn, recordText } from '$lib/live/records.ts';
  import { phaseName } from '$lib/live/text/phases.ts';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import SelectField from '$lib/shared/ui/SelectField.svelte';
  import { seatedDrafts } from '$view/drafts.ts';
  import { roundsIn } from '$view/progress.ts';
  import PodList from './PodList.svelte';

  const { mine }: { mine?: ParticipantId | null } = $props();

  const live = getTournament();
  let chosen = $state<number>();

  const drafts = $derived(seatedDrafts(live.view));
  const phase = $derived(drafts.find((one) => one === chosen) ?? drafts.at(-1) ?? 0);
  // Prizes go by the record in the pod.
  const records = $derived(recordsIn(roundsIn(live.view, phase)));

  function figureOf(id: ParticipantId): string | undefined {
    const record = records.get(id);
    return record && recordText(record);
  }
</script>

{#if drafts.length > 1}
  <SelectField
    label={m.draft_which()}
    options={drafts}
    textOf={(one) => phaseName(live.view.settings, one)}
    bind:value={() => phase, (one) => (chosen = one)}
  />
{/if}
<PodList pools={live.view.openings[phase]?.pools ?? []} {mine} {figureOf} />
{#if records.size > 0}<p class="small muted">{m.draft_record()}</p>{/if}
