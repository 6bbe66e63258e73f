<!-- @component Rings when time runs out. Browsers allow sound only after a click, so it asks for one. -->
<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { keep, recall } from '$lib/shared/storage.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/shared/ui/Button.svelte';
  import { isOver, roundInPlay, timeLeftMs } from '$view/progress.ts';
  import Volume from '@lucide/svelte/icons/volume-2';
  import VolumeOff from '@lucide/svelte/icons/volume-x';
  import { onMount } from 'svelte';
  import { chime } from './chime.ts';

  /**
   * `awake` tells whether the pointer is moving. Otherwise the button shows only while the sound
   * waits for its click.
   */
  const { awake }: { awake: boolean } = $props();

  const MUTED_KEY = 'venue-muted';

  const live = getTournament();
  let audio: AudioContext | undefined;
  let allowed = $state(false);
  let muted = $state(false);

  const isOn = $derived(allowed && !muted);
  const isUp = $derived(live.view.clock ? timeLeftMs(live.view.clock, live.now) <= 0 : undefined);
  const deadline = $derived(JSON.stringify(live.view.clock));

  onMount(() => {
    muted = recall(MUTED_KEY) === true;
    const context = (audio = new AudioContext());
    context.onstatechange = () => (allowed = context.state === 'running');
    allowed = context.state === 'running';
    return () => void context.close();
  });

  let wasUp: boolean | undefined;
  let rungFor: string | undefined;

  // A screen that is opened after time stays quiet, and so does a corrected offset from the server.
  $effect(() => {
    if (isUp && wasUp === false && rungFor !== deadline) {
      rungFor = deadline;
      const isPlaying = roundInPlay(live.view)?.matches.some(({ wins }) => !wins);
      if (audio && isOn && isPlaying) chime(audio);
    }
    wasUp = isUp;
  });

  async function toggle(): Promise<void> {
    muted = isOn;
    keep(MUTED_KEY, muted);
    if (muted || !audio) return;
    await audio.resume();
    // One note plays, to set the volume by.
    chime(audio, 1);
  }
</script>

{#if live.view.settings.roundLengthMs !== null && !isOver(live.view)}
  <div class={{ resting: !awake && (allowed || muted) }}>
    <Button icon={isOn ? Volume : VolumeOff} onclick={toggle}>
      {isOn ? m.venue_mute() : m.venue_allow_sound()}
    </Button>
  </div>
{/if}

<style>
  div {
    transition: opacity 0.3s;
  }

  .resting {
    opacity: 0;
  }

  @supports selector(:has(*)) {
    .resting:has(:global(:focus-visible)) {
      opacity: 1;
    }
  }
</style>
