<script lang="ts">
  import { goto } from '$app/navigation';
  import { LiveDesk, setDesk, type DeskTab } from '$lib/screens/desk/desk.svelte.ts';
  import Qualifiers from '$lib/screens/desk/day-two/Qualifiers.svelte';
  import DeskHeading from '$lib/screens/desk/DeskHeading.svelte';
  import DeskTabs from '$lib/screens/desk/DeskTabs.svelte';
  import MissingLists from '$lib/screens/desk/door/MissingLists.svelte';
  import Announced from '$lib/screens/desk/floor/Announced.svelte';
  import HandoverOffer from '$lib/live/parts/HandoverOffer.svelte';
  import Overtaken from '$lib/screens/desk/paper/Overtaken.svelte';
  import Claims from '$lib/screens/desk/players/Claims.svelte';
  import { repairableRound } from '$lib/screens/desk/repair/needs.ts';
  import Repair from '$lib/screens/desk/repair/Repair.svelte';
  import TableRulings from '$lib/screens/desk/repair/TableRulings.svelte';
  import { followRoom, setRoom } from '$lib/screens/desk/room/room.svelte.ts';
  import RoomNotices from '$lib/screens/desk/room/RoomNotices.svelte';
  import LossQuestion from '$lib/screens/desk/steps/LossQuestion.svelte';
  import NextStep from '$lib/screens/desk/steps/NextStep.svelte';
  import Plan from '$lib/screens/desk/steps/Plan.svelte';
  import Calls from '$lib/screens/judge/Calls.svelte';
  import Extensions from '$lib/screens/judge/Extensions.svelte';
  import NotSaved from '$lib/screens/judge/NotSaved.svelte';
  import ResultDialog from '$lib/screens/judge/ResultDialog.svelte';
  import { losses } from '$lib/live/loss.svelte.ts';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Title from '$lib/shared/shell/Title.svelte';
  import { isOver } from '$view/progress.ts';
  import { onMount, untrack } from 'svelte';
  import type { PageProps, Snapshot } from './$types';

  const { data }: PageProps = $props();

  const live = getTournament();
  const desk = setDesk(
    new LiveDesk(
      live,
      untrack(() => data.desk),
    ),
  );

  setRoom(followRoom(live, desk));

  const repairable = $derived(repairableRound(live.view));

  onMount(() => {
    const round = live.view.rounds.length + 1;
    desk.sheets.load(round);
    if (desk.sheets.typed.has(round)) desk.paperRound = round;
  });
  desk.follow();

  /** The chosen tab outlasts a reload, and a visit to another page. */
  export const snapshot: Snapshot<DeskTab | undefined> = {
    capture: () => desk.tab,
    restore: (tab) => (desk.tab = tab),
  };

  // Beside "End round", an earlier Round's tables would pass for the running one's.
  function onsaved(): void {
    if (!isOver(live.view)) desk.lookingBack = undefined;
  }

  $effect(() => {
    if (live.viewer.organizer || losses.isChecking) return;
    void goto(`/t/${live.id}`, { replaceState: true });
  });
</script>

<Title text="{m.desk_title()}: {live.view.settings.name}" />

<div class="page wide split">
  <div class="stack">
    <DeskHeading />
    <HandoverOffer />
  </div>
  <div class="now stack no-print">
    <NextStep />
    <!-- Below the next step, so that their coming moves none of its buttons. -->
    <NotSaved />
    <Overtaken />
    <Calls onopen={desk.openTable} />
    {#if repairable}
      {#key live.view.rounds.length}<Repair round={repairable} />{/key}
    {/if}
    <Claims />
    <MissingLists />
    <RoomNotices />
    <Extensions />
    <Announced />
    <Qualifiers />
    <Plan />
  </div>
  <DeskTabs />
</div>

<LossQuestion />

{#if desk.editing}
  {#key desk.editing}
    <ResultDialog {...desk.editing} {onsaved} onclose={() => (desk.editing = undefined)}>
      {#snippet children(match)}<TableRulings round={live.view.rounds.length} {match} />{/snippet}
    </ResultDialog>
  {/key}
{/if}

<style>
  @media screen and (width >= 56rem) {
    /* The column stays in view beside a long list, and scrolls by itself when it is long too. */
    .now {
      position: sticky;
      top: 0;
      max-height: 100dvh;
      margin: -0.75rem;
      padding: 0.75rem;
      overflow-y: auto;
      scrollbar-width: thin;
    }

    .now > :global(*) {
      flex: none;
    }
  }
</style>
