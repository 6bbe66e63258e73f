<!-- @component A draft's pods. Until its first Round starts, two taps swap two players. -->
<script lang="ts">
  import { listedIn, type ParticipantId } from '$engine';
  import PodList from '$lib/live/drafts/PodList.svelte';
  import SeatedPods from '$lib/live/drafts/SeatedPods.svelte';
  import { namesOf } from '$lib/live/text/names.ts';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/shared/ui/Button.svelte';
  import Notice from '$lib/shared/ui/Notice.svelte';
  import { isByPoints } from '$view/plan.ts';
  import Printer from '@lucide/svelte/icons/printer';
  import Scaling from '@lucide/svelte/icons/scaling';
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import { getDesk } from '../desk.svelte.ts';
  import SwapHint from '../rounds/SwapHint.svelte';
  import { Swapping } from '../rounds/swapping.svelte.ts';
  import PodSizes from './PodSizes.svelte';
  import TakeBackSeating from './TakeBackSeating.svelte';

  const live = getTournament();
  const desk = getDesk();
  const swapping = new Swapping('swapInPools');
  let isResizing = $state(false);

  const { seating, preview, facts } = $derived(desk);
  const isEditable = $derived(preview !== null && !preview.stale);
  const due = $derived(
    preview ? [...listedIn(preview), ...facts.given.byes, ...facts.given.losses] : [],
  );
  const seated = $derived(new Set(seating?.pools.flat()));
  const unseated = $derived(isEditable ? due.filter((id) => !seated.has(id)) : []);
  const unpaid = $derived(facts.leftOut.filter((id) => facts.unpaid.includes(id)));
  const points = $derived(new Map(live.standings.map(({ id, points }) => [id, points])));

  const figureOf = (id: ParticipantId): string =>
    live.view.rounds.length > 0 ? m.desk_points({ count: points.get(id) ?? 0 }) : '';

  // Sizes that were typed for other players cannot be right.
  $effect(() => {
    if (!isEditable) isResizing = false;
  });
</script>

{#snippet print()}
  <Button size="small" variant="ghost" icon={Printer} href="/t/{live.id}/print?sheet=seating">
    {m.print()}
  </Button>
{/snippet}

{#if seating}
  <div class="row no-print">
    {#if isEditable && isByPoints(live.view, seating.phase)}
      <Button size="small" icon={Scaling} onclick={() => (isResizing = true)}>
        {m.draft_sizes()}
      </Button>
    {/if}
    {#if seating.isPosted}
      {@render print()}
      <TakeBackSeating />
    {:else if isEditable}
      <Button
        size="small"
        icon={Shuffle}
        onclick={() => desk.send({ type: 'pairRound', again: true })}
      >
        {m.draft_anew()}
      </Button>
    {/if}
  </div>
  {#if unseated.length > 0}
    <Notice tone="warn">
      <div class="row spread">
        {m.draft_unseated({ names: namesOf(live, unseated) })}
        <Button size="small" onclick={() => desk.send({ type: 'repairPreview' })}>
          {m.draft_update()}
        </Button>
      </div>
    </Notice>
  {/if}
  {#if unpaid.length > 0}
    <Notice tone="warn">{m.desk_left_out_unpaid({ names: namesOf(live, unpaid) })}</Notice>
  {/if}
  {#if seating.isPosted}<Notice>{m.draft_is_posted()}</Notice>{/if}
  {#if isEditable}<SwapHint {swapping} />{/if}
  <PodList
    pools={seating.pools}
    picked={swapping.picked}
    {figureOf}
    ontap={isEditable ? swapping.tap : undefined}
  />
  {#if isResizing}
    <PodSizes {seating} players={due.length} onclose={() => (isResizing = false)} />
  {/if}
{:else}
  <SeatedPods />
  <div class="no-print">{@render print()}</div>
{/if}
