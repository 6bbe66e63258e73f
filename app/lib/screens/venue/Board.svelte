<!-- @component A list that fills its room, and turns its own pages where that is too small. -->
<script lang="ts" generics="Item extends { id: string }">
  import type { ComponentProps } from 'svelte';
  import BoardPages from './BoardPages.svelte';
  import { fit } from './fit.ts';
  import Measured from './Measured.svelte';
  import { getZoom } from './zoom.ts';

  interface Props extends Omit<ComponentProps<typeof BoardPages<Item>>, 'layout'> {
    /** `rowWidth` is the least width that a row needs, in em. */
    rowWidth: number;
    /** Boards that stand side by side are all laid out for as many rows as the longest has. */
    roomFor?: number;
  }

  const { rowWidth, roomFor, ...board }: Props = $props();

  const CAPTION_HEIGHT = 1.3;
  /** Notices can leave a tile less than this, which is too little for the caption and one row. */
  const LEAST_HEIGHT = 2.2;

  const zoom = getZoom();
</script>

<Measured>
  {#snippet children(width, height)}
    {#if height >= LEAST_HEIGHT}
      <BoardPages
        {...board}
        layout={fit(
          roomFor ?? board.items.length,
          rowWidth,
          width,
          height - CAPTION_HEIGHT,
          Boolean(board.nameOf),
          zoom(),
        )}
      />
    {/if}
  {/snippet}
</Measured>
