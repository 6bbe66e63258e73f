<!-- @component Rings when time runs out. Browsers allow sound only after a click, so it asks for one. -->
<script lang="ts">
  import { keep, recall } from '$lib/shared/storage.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/shared/ui/Button.svelte';
  import Volume from '@lucide/svelte/icons/volume-2';
  import VolumeOff from '@lucide/svelte/icons/volume-x';
  import { onMount } from 'svelte';
  import type { Alarm } from './alarms.ts';
  import { chime } from './chime.ts';

  /** `awake` tells whether somebody is at the controls. */
  const { awake, alarms }: { awake: boolean; alarms: Alarm[] } = $props();

  /** The button asks for its click this long, and then leaves the wall to the players. */
  const ASKS_FOR_MS = 15_000;
  const MUTED_KEY = 'venue-muted';

  let audio: AudioContext | undefined;
  let allowed = $state(false);
  let muted = $state(false);
  let hasAsked = $state(false);

  const isOn = $derived(allowed && !muted);

  onMount(() => {
    muted = recall(MUTED_KEY) === true;
    const context = (audio = new AudioContext());
    context.onstatechange = () => (allowed = context.state === 'running');
    allowed = context.state === 'running';
    const asking = setTimeout(() => (hasAsked = true), ASKS_FOR_MS);
    return () => {
      clearTimeout(asking);
      void context.close();
    };
  });

  const watched: Record<string, { wasRunning: boolean; rungFor?: string }> = {};

  // A screen that is opened after time stays quiet, and so does a corrected offset from the server.
  $effect(() => {
    let isTime = false;
    for (const { id, clock, isUp, isWanted } of alarms) {
      const past = (watched[id] ??= { wasRunning: false });
      const deadline = JSON.stringify(clock);
      if (isUp && past.wasRunning && past.rungFor !== deadline) {
        past.rungFor = deadline;
        isTime ||= isWanted;
      }
      past.wasRunning = clock !== null && !isUp;
    }
    if (isTime && audio && isOn) chime(audio);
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

<!-- Any click allows sound, such as the one for the full screen. -->
<svelte:document onclick={() => audio?.resume()} />

{#if alarms.length > 0}
  <div class={{ resting: !awake && (allowed || muted || hasAsked) }}>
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
