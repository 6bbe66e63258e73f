<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { takesCheckIn } from '$view/door.ts';
  import { isOver } from '$view/progress.ts';
  import { getDesk } from '../desk.svelte.ts';
  import CheckInCode from './CheckInCode.svelte';
  import NotReady from './NotReady.svelte';
  import WaitingList from './WaitingList.svelte';

  const live = getTournament();
  const desk = getDesk();
  const { settings } = $derived(live.view);
</script>

{#if !isOver(live.view)}
  {#if takesCheckIn(settings)}{#key desk.facts.venuePath}<CheckInCode />{/key}{/if}
  <NotReady />
{/if}
{#if settings.waitingList || desk.facts.waiting.length > 0}<WaitingList />{/if}
