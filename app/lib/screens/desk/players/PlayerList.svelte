<script lang="ts">
  import type { ParticipantId } from '$engine';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { inFull, namesOf } from '$lib/live/text/names.ts';
  import { alphabetical, SEARCH_FROM, searchFor } from '$lib/shared/text/search.ts';
  import Notice from '$lib/shared/ui/Notice.svelte';
  import Paged from '$lib/shared/ui/Paged.svelte';
  import SearchField from '$lib/shared/ui/SearchField.svelte';
  import { isElimination } from '$view/plan.ts';
  import { getDesk } from '../desk.svelte.ts';
  import Fees from './Fees.svelte';
  import ListTools from './ListTools.svelte';
  import PlayerDialog from './PlayerDialog.svelte';
  import PlayerRow from './PlayerRow.svelte';
  import RemoveMany from './RemoveMany.svelte';
  import { Sorting } from './sorting.svelte.ts';

  const live = getTournament();
  const desk = getDesk();
  const sorting = new Sorting(live);
  let query = $state('');
  let opened = $state<ParticipantId>();
  /**
   * These players were unpaid when the filter was set. They stay listed, so that a tick does not
   * make its row vanish.
   */
  let owing = $state.raw<Set<ParticipantId>>();

  const { fee, firstRound, judging } = $derived(live.view.settings);
  const isSeeding = $derived(
    live.view.rounds.length === 0 && (isElimination(live.view, 0) || firstRound === 'seeded'),
  );
  const sorted = $derived(isSeeding ? live.participants : alphabetical(live.participants));
  const isLong = $derived(sorted.length >= SEARCH_FROM);
  const unpaid = $derived(new Set(desk.facts.unpaid));
  const sittingOut = $derived(new Set(desk.facts.sittingOut));
  const withPhone = $derived(new Set(desk.facts.guestsWithPhone));
  const rows = $derived.by(() => {
    const fits = searchFor(query);
    return sorting.sorted(sorted).filter((one) => {
      const { id, name, division, group, members = [] } = inFull(live, one);
      const isWanted = !owing || !fee || owing.has(id) || unpaid.has(id);
      return isWanted && fits([live.nameOf(id), name, division, group, ...members].join(' '));
    });
  });
  const namesakes = $derived(sorted.filter(({ id, name }) => live.nameOf(id) !== name));
  const participant = $derived(opened && live.participantsById.get(opened));

  function open(id: ParticipantId): void {
    desk.stayOn('players');
    opened = id;
  }
</script>

{#if namesakes.length > 0}
  {const ids = $derived(namesakes.map(({ id }) => id))}
  <Notice>{m.desk_namesakes({ names: namesOf(live, ids) })}</Notice>
{/if}
{#if isSeeding}<p class="small muted">{m.desk_seeded_order()}</p>{/if}
{#if fee}
  <Fees
    {fee}
    bind:onlyUnpaid={() => owing !== undefined, (on) => (owing = on ? unpaid : undefined)}
  />
{/if}
{#if isLong || judging}
  <div class="tools row">
    {#if isLong}<SearchField label={m.search_name()} bind:value={query} />{/if}
    {#if judging}<ListTools {sorting} {rows} />{/if}
    {#if isLong}<RemoveMany />{/if}
  </div>
{/if}

<Paged items={rows} resetOn="{sorting.by} {query}">
  {#snippet children(shown)}
    <ul class="card flush" role="list" aria-label={m.players()}>
      {#each shown as row (row.id)}
        <PlayerRow
          participant={row}
          isUnpaid={unpaid.has(row.id)}
          sitsOut={sittingOut.has(row.id)}
          hasPhone={withPhone.has(row.id)}
          points={sorting.pointsText(row.id)}
          onopen={() => open(row.id)}
        />
      {:else}
        <li class="none muted">{m.nobody_found()}</li>
      {/each}
    </ul>
  {/snippet}
</Paged>

{#if participant}<PlayerDialog {participant} onclose={() => (opened = undefined)} />{/if}

<style>
  .tools {
    --gap: 0.5rem 0.25rem;
    justify-content: flex-end;
  }

  .tools > :global(label) {
    flex: 1 1 14rem;
  }

  ul {
    columns: 22rem;
    column-gap: 1px;
    column-rule: 1px solid var(--line);
  }

  .none {
    padding: 1rem;
  }
</style>
