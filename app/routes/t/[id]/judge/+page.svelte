<script lang="ts">
  import Calls from '$lib/floor/Calls.svelte';
  import Disputes from '$lib/floor/Disputes.svelte';
  import Extensions from '$lib/floor/Extensions.svelte';
  import ExtendTable from '$lib/floor/ExtendTable.svelte';
  import NotSaved from '$lib/floor/NotSaved.svelte';
  import ResultDialog from '$lib/floor/ResultDialog.svelte';
  import Results from '$lib/floor/Results.svelte';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Title from '$lib/shell/Title.svelte';
  import { latestRoundName } from '$lib/text/rounds.ts';
  import Clock from '$lib/tournament/Clock.svelte';
  import EmptyState from '$lib/ui/EmptyState.svelte';
  import PageHeading from '$lib/ui/PageHeading.svelte';
  import { roundInPlay } from '$protocol/progress.ts';
  import Gavel from '@lucide/svelte/icons/gavel';

  const live = getTournament();
  let editing = $state.raw<{ round: number; table: number }>();

  const { settings, rounds, judgeCalls } = $derived(live.view);
  const round = $derived(rounds.length);
  const running = $derived(roundInPlay(live.view));

  function onopen(table: number): void {
    editing = { round, table };
  }
</script>

<Title text="{m.floor_judge()}: {settings.name}" />

<div class="page narrow stack">
  <PageHeading title={settings.name} lead={m.floor_judge()} />
  <NotSaved />
  {#if !live.viewer.judge && !live.viewer.organizer}
    <EmptyState icon={Gavel} title={m.floor_not_a_judge()} text={m.floor_not_a_judge_text()} />
  {:else if !running}
    <EmptyState icon={Gavel} title={m.floor_no_round()} text={m.floor_no_round_text()} />
  {:else}
    {const count = $derived(running.matches.filter(({ wins }) => !wins).length)}
    <section class="card felt stack" aria-label={latestRoundName(live)}>
      <div class="row spread">
        <div>
          <p class="eyebrow">{latestRoundName(live)}</p>
          <h2>{count > 0 ? m.desk_outstanding({ count }) : m.desk_end_title()}</h2>
        </div>
        <div class="time"><Clock /></div>
      </div>
      <Disputes titled {onopen} />
      {#if settings.judgeCalls && judgeCalls.length === 0}
        <p class="small muted">{m.floor_no_calls()}</p>
      {/if}
    </section>
    <Calls {onopen} />
    <Extensions />
    {#key round}<Results round={running} startsFiltered {onopen} />{/key}
    {#if editing?.round === round}
      {#key editing}
        <ResultDialog {...editing} onclose={() => (editing = undefined)}>
          {#snippet children({ table })}<ExtendTable {round} {table} />{/snippet}
        </ResultDialog>
      {/key}
    {/if}
  {/if}
</div>

<style>
  section {
    --gap: 0.5rem;
    padding-block: 0.85rem;
  }

  .time {
    display: flex;
    font-size: 2.25rem;
  }
</style>
