<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { followWayIn } from '$lib/live/way-in.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Title from '$lib/shared/shell/Title.svelte';
  import { alarmOf } from '$lib/screens/venue/alarms.ts';
  import Band from '$lib/screens/venue/Band.svelte';
  import Controls from '$lib/screens/venue/Controls.svelte';
  import { keepAwake } from '$lib/screens/venue/keep-awake.ts';
  import Lobby from '$lib/screens/venue/Lobby.svelte';
  import MeetingScene from '$lib/screens/venue/MeetingScene.svelte';
  import Notices from '$lib/screens/venue/Notices.svelte';
  import { scenesOf } from '$lib/screens/venue/scenes.ts';
  import SeatingScene from '$lib/screens/venue/SeatingScene.svelte';
  import Slideshow from '$lib/screens/venue/Slideshow.svelte';
  import { setWayIn } from '$lib/screens/venue/way-in.ts';
  import { atMeeting } from '$view/before-round-one.ts';
  import { draftUnderWay } from '$view/drafts.ts';
  import { onMount, untrack } from 'svelte';
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();

  const live = getTournament();
  setWayIn(
    followWayIn(
      live.id,
      untrack(() => data.wayIn),
    ),
  );
  const isDrafting = $derived(draftUnderWay(live.view) !== undefined);
  const scenes = $derived(scenesOf(live));
  // News starts the show from its first page; a single Result does not.
  const showKey = $derived([live.view.rounds.length, ...scenes].join());

  onMount(keepAwake);
</script>

<Title text={live.view.settings.name} />

<div class="screen felt">
  {#if atMeeting(live.view).length > 0}
    <MeetingScene />
    <Notices />
  {:else if live.view.status === 'registration' && !isDrafting}
    <Lobby />
    <Notices />
  {:else if live.view.status === 'cancelled'}
    <Band />
    <Notices />
    <p>{m.venue_cancelled()}</p>
  {:else}
    <Band />
    <Notices />
    {#if isDrafting}<SeatingScene />{:else}{#key showKey}<Slideshow {scenes} />{/key}{/if}
  {/if}
  <Controls alarms={alarmOf(live)} />
</div>

<style>
  /* Everything inside is measured in em, so one layout serves every projector. */
  .screen {
    position: fixed;
    inset: 0;
    display: flex;
    flex-direction: column;
    gap: 0.5em;
    padding: 0.7em 1em 0.5em;
    overflow: hidden;
    font-size: min(2.3vw, 4vh);
    font-stretch: 80%;
    line-height: 1.2;
  }

  :global([data-outdated]) .screen {
    padding-bottom: 3rem;
  }

  p {
    margin: auto;
    font-size: 2.5em;
    font-weight: 750;
    text-align: center;
  }
</style>
