<!-- @component The next Round before anybody sees it. Two taps swap two players. -->
<script lang="ts">
  import { byDivision, type ParticipantId } from '$engine';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { SEARCH_FROM } from '$lib/shared/text/search.ts';
  import Paged from '$lib/shared/ui/Paged.svelte';
  import SearchField from '$lib/shared/ui/SearchField.svelte';
  import type { DeskPreview } from '$protocol/answers.ts';
  import { cutSeedsOf } from '$view/record.ts';
  import { systemAt } from '$view/plan.ts';
  import PreviewList from './PreviewList.svelte';
  import PreviewNotices from './PreviewNotices.svelte';
  import { rowsFound, rowsOf } from './rows.ts';
  import SwapHint from './SwapHint.svelte';
  import { Swapping } from './swapping.svelte.ts';
  import { whyOf } from './why.ts';

  const { preview }: { preview: DeskPreview } = $props();

  const live = getTournament();
  const swapping = new Swapping('swapInPreview');
  let query = $state('');

  const { picked } = $derived(swapping);
  const isEditable = $derived(!preview.stale && systemAt(live.view, preview.phase).allows.edits);
  const points = $derived(new Map(live.standings.map(({ id, points }) => [id, points])));
  const seeds = $derived.by(() => {
    const lists = byDivision(live.record, preview.cutSeeds ?? cutSeedsOf(live.view) ?? [], String);
    return new Map(lists.flatMap(({ members }) => members.map((id, index) => [id, index + 1])));
  });
  const all = $derived(rowsOf(preview));
  const rows = $derived(rowsFound(live, all, query));

  function figureOf(id: ParticipantId): string {
    const seed = seeds.get(id);
    const figure = seed
      ? m.desk_seed({ seed })
      : preview.round > 1 && m.desk_points({ count: points.get(id) ?? 0 });
    return [live.participantsById.get(id)?.division, figure].filter(Boolean).join(' · ');
  }
</script>

<PreviewNotices {preview} />
{#if live.participants.length >= SEARCH_FROM}
  <SearchField label={m.search_name_or_table()} bind:value={query} />
{/if}
{#if isEditable}<SwapHint {swapping} />{/if}

<Paged items={rows} resetOn={query}>
  {#snippet children(shown)}
    <PreviewList
      label={m.desk_preview()}
      rows={shown}
      {picked}
      {figureOf}
      explain={preview.stale ? undefined : (row) => whyOf(live, preview, row)}
      ontap={isEditable ? swapping.tap : undefined}
    />
  {/snippet}
</Paged>
