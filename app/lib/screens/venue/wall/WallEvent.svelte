<!-- @component Reads a Tournament that has joined the wall, and anew one that has come back. -->
<script lang="ts">
  import { keepTrying } from '$lib/shared/api/healing.ts';
  import { untrack, type ComponentProps } from 'svelte';
  import EventTile from './EventTile.svelte';
  import { loadEvent } from './load.ts';
  import type { FirstLook } from './shown.ts';

  interface Props extends Omit<ComponentProps<typeof EventTile>, 'first'> {
    id: string;
    /** This hands over what the page has loaded of the event. It is too old for a second use. */
    takeLoaded: () => FirstLook | undefined;
  }

  const { id, takeLoaded, ongone, ...tile }: Props = $props();

  let first = $state.raw(untrack(() => takeLoaded()));

  $effect(() => {
    if (!first) return keepTrying(async () => (first = await loadEvent(fetch, id)) !== undefined);
  });

  function lose(): void {
    first = undefined;
    ongone();
  }
</script>

{#if first}<EventTile {...tile} {first} ongone={lose} />{/if}
