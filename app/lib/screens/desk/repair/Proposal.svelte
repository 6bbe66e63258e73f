<!-- @component What a repair would move, before and after. Two taps swap two players. -->
<script lang="ts">
  import { listedIn, type ParticipantId } from '$engine';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { namesOf, seatName } from '$lib/live/text/names.ts';
  import { pointsBefore } from '$view/ranks.ts';
  import Notice from '$lib/shared/ui/Notice.svelte';
  import Paged from '$lib/shared/ui/Paged.svelte';
  import SearchField from '$lib/shared/ui/SearchField.svelte';
  import type { DeskRepair } from '$protocol/answers.ts';
  import type { RoundView } from '$protocol/view.ts';
  import { isMismatch } from '../rounds/notes.ts';
  import PreviewList from '../rounds/PreviewList.svelte';
  import { rowsFound, rowsOf, rowText, type Row } from '../rounds/rows.ts';
  import { Swapping } from '../rounds/swapping.svelte.ts';
  import Warnings from '../rounds/Warnings.svelte';

  const { round, repair }: { round: RoundView; repair: DeskRepair } = $props();

  const OTHERS_SHOWN = 5;

  const live = getTournament();
  const swapping = new Swapping('swapInRepair');
  let query = $state('');

  const moved = $derived(new Set(repair.moved));
  const moves = ({ seats }: Row): boolean => seats.some((id) => moved.has(id));
  const before = $derived(rowsOf(round).filter(moves));
  const rows = $derived(rowsOf(repair));
  const reported = $derived(
    new Set(round.matches.flatMap(({ wins, seats }) => (wins ? seats : []))),
  );
  const others = $derived(rows.filter((row) => !moves(row) && !reported.has(row.seats[0]!)));
  const mismatches = $derived(
    rows.filter(moves).flatMap(({ notes }) => notes.filter((note) => isMismatch(note, live.view))),
  );
  const joining = $derived(absentFrom(listedIn(round)));
  const leaving = $derived(absentFrom(listedIn(repair)));
  // These are the points that the Round is paired by, so a Bye in it has not been earned yet.
  const points = $derived(pointsBefore(live.view, live.view.rounds.length));

  function absentFrom(ids: ParticipantId[]): ParticipantId[] {
    const listed = new Set(ids);
    return repair.moved.filter((id) => !listed.has(id));
  }

  const figureOf = (id: ParticipantId): string =>
    live.view.rounds.length > 1 ? m.desk_points({ count: points.get(id) ?? 0 }) : '';
</script>

{#snippet list(label: string, shown: Row[])}
  <PreviewList {label} rows={shown} {figureOf} picked={swapping.picked} ontap={swapping.tap} />
{/snippet}

{#if moved.size === 0}
  <Notice>{m.repair_nothing()}</Notice>
{:else}
  <Warnings notes={mismatches} advice={m.repair_mismatch_advice()} />
  <section class="stack" aria-label={m.repair_before()}>
    <h3 class="eyebrow">{m.repair_before()}</h3>
    <ul role="list">
      {#each before as row (row.key)}<li>{rowText(live.nameOf, row)}</li>{/each}
      {#if joining.length > 0}
        <li>
          {m.desk_stale_missing({ names: namesOf(live, joining) })}
        </li>
      {/if}
    </ul>
  </section>
  <section class="stack">
    <h3 class="eyebrow">{m.repair_after()}</h3>
    {#if rows.some(moves)}{@render list(m.repair_after(), rows.filter(moves))}{/if}
    {#if leaving.length > 0}<p>{m.repair_leaving({ names: namesOf(live, leaving) })}</p>{/if}
  </section>
{/if}
<p class="small muted" role="status">
  {swapping.picked
    ? m.desk_swap_with({ name: seatName(live, swapping.picked) })
    : m.desk_swap_hint()}
</p>
{#if others.length > 0}
  <details open={moved.size === 0}>
    <summary>{m.repair_others()}</summary>
    <div class="others stack">
      {#if others.length > OTHERS_SHOWN || query}
        <SearchField label={m.search_name_or_table()} bind:value={query} />
      {/if}
      <Paged items={rowsFound(live, others, query)} size={OTHERS_SHOWN} resetOn={query}>
        {#snippet children(shown)}{@render list(m.repair_others(), shown)}{/snippet}
      </Paged>
    </div>
  </details>
{/if}

<style>
  .stack {
    --gap: 0.4rem;
  }

  summary {
    font-weight: 620;
  }

  .others {
    margin-top: 0.5rem;
  }
</style>
