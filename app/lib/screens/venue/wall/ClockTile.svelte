<!-- @component An event that another program runs: its name, its tables and its clock. -->
<script lang="ts">
  import Clock from '$lib/live/parts/Clock.svelte';
  import { rangeText } from '$lib/shared/venue/tables.ts';
  import type { PlainClock } from '$protocol/walls.ts';
  import Measured from '../Measured.svelte';
  import type { Place } from './layout.ts';
  import Tile from './Tile.svelte';

  const { plain, now, place }: { plain: PlainClock; now: number; place: Place } = $props();

  /** The longest time, such as +1:15:00, is this many times as wide as its font is large. */
  const WIDEST = 3.3;
</script>

<Tile name={plain.name} note={rangeText(plain.tables)} colour={plain.colour} {place}>
  <Measured>
    {#snippet children(width, height)}
      <div style:font-size="{Math.min(width / WIDEST, 0.7 * height)}em">
        <Clock of={{ clock: plain.clock, now }} />
      </div>
    {/snippet}
  </Measured>
</Tile>

<style>
  div {
    display: flex;
    margin: auto;
  }
</style>
