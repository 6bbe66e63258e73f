<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Title from '$lib/shell/Title.svelte';
  import Band from '$lib/venue/Band.svelte';
  import Controls from '$lib/venue/Controls.svelte';
  import { keepAwake } from '$lib/venue/keep-awake.ts';
  import Lobby from '$lib/venue/Lobby.svelte';
  import Notices from '$lib/venue/Notices.svelte';
  import { scenesOf } from '$lib/venue/scenes.ts';
  import Slideshow from '$lib/venue/Slideshow.svelte';
  import { onMount } from 'svelte';

  const live = getTournament();
  const scenes = $derived(scenesOf(live));
  // News starts the show from its first page; a single Result does not.
  const showKey = $derived([live.view.rounds.length, ...scenes].join());

  onMount(keepAwake);
</script>

<Title text={live.view.settings.name} />

<div class="screen felt">
  {#if live.view.status === 'registration'}
    <Lobby />
    <Notices />
  {:else if live.view.status === 'cancelled'}
    <Band />
    <Notices />
    <p>{m.venue_cancelled()}</p>
  {:else}
    <Band />
    <Notices />
    {#key showKey}<Slideshow {scenes} />{/key}
  {/if}
  <Controls />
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
