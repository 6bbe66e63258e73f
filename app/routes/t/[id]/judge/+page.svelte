<script lang="ts">
  import { isOpen } from '$lib/screens/judge/board/status.ts';
  import Calls from '$lib/screens/judge/Calls.svelte';
  import ListLinks from '$lib/screens/judge/checks/ListLinks.svelte';
  import Disputes from '$lib/screens/judge/Disputes.svelte';
  import ExtendTable from '$lib/screens/judge/ExtendTable.svelte';
  import NotSaved from '$lib/screens/judge/NotSaved.svelte';
  import ResultDialog from '$lib/screens/judge/ResultDialog.svelte';
  import JudgeTabs from '$lib/screens/judge/JudgeTabs.svelte';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Title from '$lib/shared/shell/Title.svelte';
  import { latestRoundName } from '$lib/live/text/rounds.ts';
  import Clock from '$lib/live/parts/Clock.svelte';
  import EmptyState from '$lib/shared/ui/EmptyState.svelte';
  import PageHeading from '$lib/shared/ui/PageHeading.svelte';
  import { callsIn, roundInPlay } from '$view/progress.ts';
  import Gavel from '@lucide/svelte/icons/gavel';

  const live = getTournament();
  let editing = $state.raw<{ round: number; table: number }>();

  const { settings, rounds } = $derived(live.view);
  const round = $derived(rounds.length);
  const running = $derived(roundInPlay(live.view));

  // A table that was open when its Round was undone must not open again when the Round restarts.
  $effect(() => {
    if (!running || editing?.round !== round) editing = undefined;
  });

  function onopen(table: number): void {
    editing = { round, table };
  }
</script>

<Title text="{m.floor_judge()}: {settings.name}" />

<div class="page stack">
  <PageHeading title={settings.name} lead={m.floor_judge()}><ListLinks /></PageHeading>
  <NotSaved />
  {#if !live.viewer.judge && !live.viewer.organizer}
    <EmptyState icon={Gavel} title={m.floor_not_a_judge()} text={m.floor_not_a_judge_text()} />
  {:else}
    {#if running}
      {const count = $derived(running.matches.filter(isOpen).length)}
      <section class="card felt stack" aria-label={latestRoundName(live)}>
        <div class="head row spread">
          <div>
            <p class="eyebrow">{latestRoundName(live)}</p>
            <h2>{count > 0 ? m.desk_outstanding({ count }) : m.desk_end_title()}</h2>
          </div>
          <div class="time"><Clock /></div>
        </div>
        <Disputes titled {onopen} />
        {#if settings.judgeCalls && callsIn(live.view).length === 0}
          <p class="small muted">{m.floor_no_calls()}</p>
        {/if}
      </section>
      <Calls {onopen} />
    {/if}
    <JudgeTabs {onopen} />
    {#if running && editing?.round === round}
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

  .head {
    flex-wrap: nowrap;
    align-items: start;
  }

  .time {
    display: flex;
    font-size: 2.25rem;
  }
</style>
