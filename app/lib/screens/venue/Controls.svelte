<!-- @component Shows while the pointer moves, so that it is not on the wall all evening. -->
<script lang="ts">
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/shared/ui/Button.svelte';
  import Maximize from '@lucide/svelte/icons/maximize';
  import type { Alarm } from './alarms.ts';
  import TimeSound from './TimeSound.svelte';

  const { alarms }: { alarms: Alarm[] } = $props();

  const SHOWN_MS = 3_000;

  let fullscreenElement: Element | null = $state(null);
  let awake = $state(false);
  let timer: ReturnType<typeof setTimeout> | undefined;

  function wake(): void {
    awake = true;
    clearTimeout(timer);
    timer = setTimeout(() => (awake = false), SHOWN_MS);
  }
</script>

<svelte:document
  bind:fullscreenElement
  onpointermove={wake}
  onpointerdown={wake}
  onkeydown={wake}
/>

<div class="controls row">
  {#if !fullscreenElement}
    <div class={['fullscreen', { shown: awake && document.fullscreenEnabled }]}>
      <Button icon={Maximize} onclick={() => document.documentElement.requestFullscreen()}>
        {m.venue_fullscreen()}
      </Button>
    </div>
  {/if}
  <TimeSound {awake} {alarms} />
</div>

<style>
  /* The controls are at the top, where they cover nobody's table. */
  .controls {
    position: absolute;
    inset: 0.4rem 14em auto auto;
    z-index: 1;
  }

  .controls > :global(*) {
    font-size: 1rem;
  }

  .fullscreen {
    transition: opacity 0.3s;
  }

  .fullscreen:not(.shown, :focus-within) {
    opacity: 0;
  }
</style>
