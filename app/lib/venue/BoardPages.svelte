<script lang="ts" generics="Item extends { id: string }">
  import { m } from '$lib/paraglide/messages.js';
  import type { Snippet } from 'svelte';
  import type { Fit } from './fit.ts';
  import { everyPage, PAGE_MS } from './page-timer.ts';

  interface Props {
    title: string;
    items: Item[];
    layout: Fit;
    row: Snippet<[Item]>;
    /** Says where in the list a page is, from its first and last row. */
    range?: (first: Item, last: Item) => string;
    /** Called when the last page has had its time. */
    ondone?: () => void;
  }

  const { title, items, layout, row, range, ondone }: Props = $props();

  const TALLEST_ROW = 2.2;

  let turns = $state(0);

  const size = $derived(layout.columns * layout.rows);
  const pages = $derived(Math.max(1, Math.ceil(items.length / size)));
  const page = $derived(turns < pages ? turns : 0);
  const shown = $derived(items.slice(page * size, (page + 1) * size));

  everyPage(() => {
    turns = (page + 1) % pages;
    if (turns === 0) ondone?.();
  });
</script>

<div class="caption">
  <h2>{title}</h2>
  {#if pages > 1}
    {#if range}<strong>{range(shown[0]!, shown.at(-1)!)}</strong>{/if}
    <span class="muted">{m.venue_page({ page: page + 1, pages })}</span>
    {#key page}<span class="time" style:animation-duration="{PAGE_MS}ms"></span>{/key}
  {/if}
</div>

<ul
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
  }

  strong {
    font-size: 1.25em;
    color: var(--amber);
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

  li {
    display: flex;
    align-items: center;
    gap: 0.45em;
    margin-bottom: 0.1em;
    padding-inline: 0.4em;
    background: var(--sunken);
    border-radius: 0.15em;
    animation: flip 0.3s ease-out;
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
