<!-- @component The boards of a Tournament that is past its lobby. -->
<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { draftUnderWay } from '$view/drafts.ts';
  import MeetingScene from './MeetingScene.svelte';
  import { isMeeting } from './moments.ts';
  import { scenesOf } from './scenes.ts';
  import SeatingScene from './SeatingScene.svelte';
  import Slideshow from './Slideshow.svelte';

  const live = getTournament();
  const scenes = $derived(scenesOf(live));
  // News starts the show from its first page; a single Result does not.
  const showKey = $derived([live.view.rounds.length, ...scenes].join());
</script>

{#if live.view.status === 'cancelled'}
  <p>{m.venue_cancelled()}</p>
{:else if isMeeting(live.view)}
  <MeetingScene />
{:else if draftUnderWay(live.view) !== undefined}
  <SeatingScene />
{:else}
  {#key showKey}<Slideshow {scenes} />{/key}
{/if}

<style>
  p {
    margin: auto;
    font-size: 2.5em;
    font-weight: 750;
    text-align: center;
  }
</style>
