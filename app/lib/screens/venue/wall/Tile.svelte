<!-- @component One event's part of the wall, in its colour. -->
<script lang="ts">
  import { wallColours } from '$lib/shared/venue/colours.ts';
  import type { WallColour } from '$protocol/walls.ts';
  import type { Snippet } from 'svelte';
  import { setZoom } from '../zoom.ts';
  import type { Place } from './layout.ts';

  interface Props {
    name: string;
    /** The note stands at the end of the name's line. */
    note: string;
    colour: WallColour;
    place: Place;
    children: Snippet;
  }

  const { name, note, colour, place, children }: Props = $props();

  setZoom(() => place.zoom);
</script>

<div
  class="place"
  style:left="{place.left}%"
  style:top="{place.top}%"
  style:width="{place.width}%"
  style:height="{place.height}%"
>
  <section aria-label={name} style:font-size="{place.zoom}em" style:--amber={wallColours[colour]}>
    <header>
      <h2 class="truncate">{name}</h2>
      <span>{note}</span>
    </header>
    <div class="body">{@render children()}</div>
  </section>
</div>

<style>
  .place {
    position: absolute;
    padding: 0.15em;
  }

  section {
    display: flex;
    flex-direction: column;
    height: 100%;
    overflow: hidden;
    background: var(--surface);
    border: 0.08em solid var(--amber);
    border-radius: 0.3em;
  }

  header {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 0.6em;
    padding: 0.1em 0.5em 0.18em;
    color: var(--on-amber);
    background: var(--amber);
  }

  h2 {
    font-size: 1.15em;
    font-weight: 800;
    line-height: 1.2;
    text-wrap: nowrap;
  }

  span {
    font-size: 0.85em;
    font-weight: 700;
    white-space: nowrap;
  }

  .body {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.3em;
    min-height: 0;
    padding: 0.4em 0.5em;
  }
</style>
