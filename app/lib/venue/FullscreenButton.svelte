<!-- @component Shows while the pointer moves, so that it is not on the wall all evening. -->
<script lang="ts">
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/ui/Button.svelte';
  import Maximize from '@lucide/svelte/icons/maximize';

  const SHOWN_MS = 3_000;

  let fullscreenElement: Element | null = $state(null);
  let shown = $state(false);
  let timer: ReturnType<typeof setTimeout> | undefined;

  function show(): void {
    shown = document.fullscreenEnabled;
    clearTimeout(timer);
    timer = setTimeout(() => (shown = false), SHOWN_MS);
  }
</script>

<svelte:document bind:fullscreenElement onpointermove={show} />

{#if !fullscreenElement}
  <div class={{ shown }}>
    <Button icon={Maximize} onclick={() => document.documentElement.requestFullscreen()}>
      {m.venue_fullscreen()}
    </Button>
  </div>
{/if}

<style>
  div {
    position: absolute;
    inset: auto 1rem 1rem auto;
    font-size: 1rem;
    transition: opacity 0.3s;
  }

  div:not(.shown, :focus-within) {
    opacity: 0;
  }
</style>
