<!-- @component A Judge's tools. An event that has not asked for them shows only its tables. -->
<script lang="ts">
  import type { ParticipantId } from '$engine';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import EmptyState from '$lib/shared/ui/EmptyState.svelte';
  import Tabs from '$lib/shared/ui/Tabs.svelte';
  import { roundInPlay } from '$view/progress.ts';
  import Gavel from '@lucide/svelte/icons/gavel';
  import Board from './board/Board.svelte';
  import Extensions from './Extensions.svelte';
  import AllPenalties from './penalties/AllPenalties.svelte';
  import PlayerSearch from './PlayerSearch.svelte';
  import Results from './Results.svelte';
  import SheetDialog from './sheet/SheetDialog.svelte';

  const { onopen }: { onopen: (table: number) => void } = $props();

  const live = getTournament();
  const tabs = [
    { id: 'tables', label: m.judging_tables() },
    { id: 'board', label: m.board_title() },
    { id: 'players', label: m.players() },
    { id: 'penalties', label: m.penalties() },
  ];
  let selected = $state('tables');
  let opened = $state<ParticipantId>();

  const running = $derived(roundInPlay(live.view));
  const number = $derived(live.view.rounds.length);

  const onplayer = (id: ParticipantId): void => void (opened = id);
</script>

{#snippet panel(tab: string)}
  {#if tab === 'players'}
    <PlayerSearch {onplayer} />
  {:else if tab === 'penalties'}
    <AllPenalties {onplayer} />
  {:else if !running}
    <EmptyState icon={Gavel} title={m.floor_no_round()} text={m.floor_no_round_text()} />
  {:else}
    {#key number}
      {#if tab === 'board'}
        <Board round={running} {onopen} />
      {:else}
        <Extensions />
        <Results round={running} startsFiltered {onopen} />
      {/if}
    {/key}
  {/if}
{/snippet}

{#if live.view.settings.judging}
  <Tabs label={m.floor_judge()} {tabs} bind:selected>{@render panel(selected)}</Tabs>
{:else}
  {@render panel('tables')}
{/if}

{#if opened}<SheetDialog id={opened} onclose={() => (opened = undefined)} />{/if}
