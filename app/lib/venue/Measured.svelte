<!-- @component Takes the room that is left, and tells its content how much that is, in em. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet<[width: number, height: number]> } = $props();

  let width = $state(0);
  let height = $state(0);
  let tenEm = $state(0);
</script>

<div class="room" bind:clientWidth={width} bind:clientHeight={height}>
  <div class="ruler" bind:clientWidth={tenEm}></div>
  {#if tenEm > 0 && width > 0}
    <div class="content">{@render children((10 * width) / tenEm, (10 * height) / tenEm)}</div>
  {/if}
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
