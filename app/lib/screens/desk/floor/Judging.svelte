<!-- @component The Judges' tools at the desk. Penalties that a program gave show in any event. -->
<script lang="ts">
  import type { ParticipantId } from '$engine';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Board from '$lib/screens/judge/board/Board.svelte';
  import AllPenalties from '$lib/screens/judge/penalties/AllPenalties.svelte';
  import SheetDialog from '$lib/screens/judge/sheet/SheetDialog.svelte';
  import { atMeeting, isBeforePlay } from '$view/before-round-one.ts';
  import { roundInPlay } from '$view/progress.ts';
  import { getDesk } from '../desk.svelte.ts';
  import Meeting from './Meeting.svelte';

  const live = getTournament();
  const desk = getDesk();
  let opened = $state<ParticipantId>();

  const { judging, mode } = $derived(live.view.settings);
  const running = $derived(roundInPlay(live.view));
  const isOnFloor = $derived(judging && mode === 'live');
</script>

{#if isOnFloor && running}
  <div class="card stack" style:--gap="0.25rem">
    <h2>{m.board_title()}</h2>
    {#key live.view.rounds.length}<Board round={running} onopen={desk.openTable} />{/key}
  </div>
{:else if (isOnFloor && isBeforePlay(live.view)) || atMeeting(live.view).length > 0}
  <Meeting />
{/if}
{#if judging || live.staff?.penalties.length}<AllPenalties onplayer={(id) => (opened = id)} />{/if}
{#if opened}<SheetDialog id={opened} onclose={() => (opened = undefined)} />{/if}
