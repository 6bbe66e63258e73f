<!-- @component The next Round before anybody sees it. Two taps swap two players. -->
<script lang="ts">
  import type { PairingNote, ParticipantId } from '$engine';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { idsFound, SEARCH_FROM } from '$lib/text/search.ts';
  import { Action } from '$lib/ui/action.svelte.ts';
  import Button from '$lib/ui/Button.svelte';
  import Paged from '$lib/ui/Paged.svelte';
  import SearchField from '$lib/ui/SearchField.svelte';
  import { toast } from '$lib/ui/toasts.svelte.ts';
  import type { DeskPreview } from '$protocol/answers.ts';
  import { getDesk } from '../desk.svelte.ts';
  import { seatName } from '../wording.ts';
  import PreviewNotices from './PreviewNotices.svelte';
  import PreviewTable from './PreviewTable.svelte';

  const { preview }: { preview: DeskPreview } = $props();

  const live = getTournament();
  const desk = getDesk();
  const swapping = new Action();
  let query = $state('');
  let picked = $state<ParticipantId>();

  const isEditable = $derived(
    !preview.stale && (preview.stage === 'cut' || live.view.settings.system !== 'round-robin'),
  );
  const points = $derived(new Map(live.standings.map(({ id, points }) => [id, points])));
  const seeds = $derived(preview.cutSeeds ?? live.view.cutSeeds);
  const notesAt = $derived.by(() => {
    const notes: Record<string, PairingNote[]> = {};
    for (const note of preview.notes) {
      (notes[note.table ?? `bye ${note.participants[0]}`] ??= []).push(note);
    }
    return notes;
  });
  const found = $derived(idsFound(live.names, query));
  const rows = $derived(
    [
      ...preview.matches.map(({ seats, table }) => ({ key: String(table), table, seats })),
      ...preview.byes.map((id) => ({ key: `bye ${id}`, table: undefined, seats: [id] })),
    ].filter(
      ({ key, seats }) => !query || key === query.trim() || seats.some((id) => found.has(id)),
    ),
  );

  function figureOf(id: ParticipantId): string {
    if (seeds) return m.desk_seed({ seed: seeds.indexOf(id) + 1 });
    return preview.round > 1 ? `${points.get(id) ?? 0} ${m.points_short()}` : '';
  }

  async function tap(id: ParticipantId): Promise<void> {
    const first = picked;
    picked = first === undefined ? id : undefined;
    if (first === undefined || first === id) return;
    await desk.send({ type: 'swapInPreview', participants: [first, id] });
    toast(m.desk_swapped({ first: live.nameOf(first), second: live.nameOf(id) }));
  }
</script>

<svelte:window onkeydown={({ key }) => key === 'Escape' && (picked = undefined)} />

<PreviewNotices {preview} />
{#if live.participants.length >= SEARCH_FROM}
  <SearchField label={m.search_name_or_table()} bind:value={query} />
{/if}
{#if isEditable}
  <div class={['hint row spread no-print', { picking: picked }]}>
    <p role="status">
      {picked ? m.desk_swap_with({ name: seatName(live, picked) }) : m.desk_swap_hint()}
    </p>
    {#if picked}<Button size="small" onclick={() => (picked = undefined)}>{m.cancel()}</Button>{/if}
  </div>
{/if}

<Paged items={rows} resetOn={query}>
  {#snippet children(shown)}
    <ul class="card flush divided" role="list" aria-label={m.desk_preview()}>
      {#each shown as { key, table, seats } (key)}
        <PreviewTable
          {table}
          {seats}
          {picked}
          {figureOf}
          notes={notesAt[key] ?? []}
          ontap={isEditable ? (id) => swapping.run(() => tap(id)) : undefined}
        />
      {:else}
        <li class="none muted">{m.nobody_found()}</li>
      {/each}
    </ul>
  {/snippet}
</Paged>

<style>
  .hint {
    flex-wrap: nowrap;
    min-height: 3.25rem;
    margin-block: -0.5rem;
    padding: 0.25rem 0.5rem 0.25rem 0.85rem;
    line-height: 1.25;
    color: var(--muted);
    border-radius: var(--radius);
  }

  .picking {
    position: sticky;
    top: 0.5rem;
    z-index: 2;
    font-weight: 620;
    color: var(--on-amber);
    background: var(--amber);
  }

  .none {
    padding: 1rem;
  }
</style>
