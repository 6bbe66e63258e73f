<!-- @component Takes the room that is left, and tells its content how much that is, in em. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet<[width: number, height: number]> } = $props();

  /** The server's HTML uses this size, and that HTML is all that a very old TV shows. */
  const USUAL = { width: 40, height: 16 };

  let width = $state(0);
  let height = $state(0);
  let tenEm = $state(0);
  const room = $derived(
    tenEm > 0 && width > 0 ? { width: (10 * width) / tenEm, height: (10 * height) / tenEm } : USUAL,
  );
</script>

<div class="room" bind:clientWidth={width} bind:clientHeight={height}>
  <div class="ruler" bind:clientWidth={tenEm}></div>
  <div class="content">{@render children(room.width, room.height)}</div>
</div>

<style>
  .room {
    position: relative;
    flex: 1;
    min-height: 0;
  }

  .ruler {
    width: 10em;
  }

  .content {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
  }
</style>
