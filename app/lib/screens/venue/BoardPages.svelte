<script lang="ts" generics="Item extends { id: string }">
  import { m } from '$lib/paraglide/messages.js';
  import type { Snippet } from 'svelte';
  import type { Fit } from './fit.ts';
  import { nameRanges } from './name-ranges.ts';
  import { PAGE_MS, timedPages } from './pages.svelte.ts';
  import { getZoom } from './zoom.ts';

  interface Props {
    title: string;
    items: Item[];
    layout: Fit;
    row: Snippet<[Item]>;
    /** `nameOf` is given for an alphabetical list in which people look for themselves. */
    nameOf?: (item: Item) => string;
    /** `ondone` is called when the last page has had its time. */
    ondone?: () => void;
  }

  const { title, items, layout, row, nameOf, ondone }: Props = $props();

  const TALLEST_ROW = 2.2;
  const RANGES_SHOWN = 10;
  /** On a whole screen, this many ranges leave room for the title. */
  const RANGES_BESIDE_TITLE = 4;

  const zoom = getZoom();

  const size = $derived(layout.columns * layout.rows);
  const pages = $derived(Math.max(1, Math.ceil(items.length / size)));
  const pager = timedPages(
    () => pages,
    () => ondone?.(),
  );
  const page = $derived(pager.current);
  const shown = $derived(items.slice(page * size, (page + 1) * size));
  const ranges = $derived(nameOf ? nameRanges(items.map(nameOf), size) : []);
  const firstRange = $derived(page - (page % RANGES_SHOWN));
</script>

<div class="caption">
  <h2 class={ranges.length > RANGES_BESIDE_TITLE * zoom() ? 'visually-hidden' : 'truncate'}>
    {title}
  </h2>
  {#if pages > 1}
    {#if nameOf}
      <ol role="list" aria-label={m.venue_ranges()}>
        {#each ranges.slice(firstRange, firstRange + RANGES_SHOWN) as range, index (index)}
          <li class="truncate" aria-current={firstRange + index === page}>{range}</li>
        {/each}
      </ol>
    {/if}
    <span class="muted">{m.venue_page({ page: page + 1, pages })}</span>
    {#key page}<span class="time" style:animation-duration="{PAGE_MS}ms"></span>{/key}
  {/if}
</div>

<ul
  class={{ dense: layout.isDense }}
  role="list"
  aria-label={title}
  style:font-size="{layout.scale}em"
  style:grid-template-rows="repeat({layout.rows}, minmax(0, {TALLEST_ROW}em))"
>
  {#each shown as item (item.id)}<li>{@render row(item)}</li>{/each}
</ul>

<style>
  .caption {
    display: flex;
    align-items: center;
    gap: 1em;
    flex: none;
    height: 1.5em;
    margin-bottom: 0.2em;
    font-size: 0.75em;
    white-space: nowrap;
  }

  h2 {
    flex: 1;
    font-size: 1em;
    color: var(--muted);
    text-wrap: nowrap;
  }

  ol {
    display: flex;
    gap: 0.2em;
    min-width: 0;
    margin-right: auto;
  }

  ol li {
    padding: 0.05em 0.4em;
    font-weight: 700;
    color: var(--muted);
    border-radius: 0.15em;
  }

  ol [aria-current='true'] {
    flex: none;
    color: var(--on-amber);
    background: var(--amber);
  }

  .time {
    width: 3em;
    height: 0.25em;
    background: linear-gradient(var(--muted) 0 0) 0 / 100% no-repeat var(--sunken);
    animation: elapse steps(16);
  }

  ul {
    display: grid;
    flex: 1;
    min-height: 0;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    column-gap: 0.7em;
  }

  ul li {
    display: flex;
    align-items: center;
    gap: 0.45em;
    margin-bottom: 0.1em;
    padding-inline: 0.4em;
    background: var(--sunken);
    border-radius: 0.15em;
    animation: flip 0.3s ease-out;
  }

  .dense {
    column-gap: 0.4em;
    line-height: 1.15;
  }

  @keyframes elapse {
    from {
      background-size: 0;
    }
  }

  @keyframes flip {
    from {
      scale: 1 0;
    }
  }
</style>
