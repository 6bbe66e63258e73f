<!-- @component Shows a long list a page at a time, so that thousands of rows never render at once. -->
<script lang="ts" generics="Item">
  import { m } from '$lib/paraglide/messages.js';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { onMount, type Snippet } from 'svelte';
  import Button from './Button.svelte';
  import { isGradual } from './gradual.ts';

  interface Props {
    items: Item[];
    size?: number;
    /** The page of the item at this index is shown until the reader turns to another. */
    around?: number;
    /** A change of this, such as a new search, forgets the page that the reader turned to. */
    resetOn?: string | number;
    children: Snippet<[Item[]]>;
  }

  const { items, size = 50, around = 0, resetOn = '', children }: Props = $props();

  const PER_FRAME = { rows: 2, pages: 10 };

  let frames = $state(isGradual() ? 0 : Infinity);
  let turned = $state<{ page: number; resetOn: string | number }>();
  let top: HTMLElement;

  const pages = $derived(Math.max(1, Math.ceil(items.length / size)));
  const wanted = $derived(turned?.resetOn === resetOn ? turned.page : Math.floor(around / size));
  const page = $derived(Math.max(0, Math.min(wanted, pages - 1)));

  const rangeOf = (index: number): string =>
    `${index * size + 1}–${Math.min(items.length, (index + 1) * size)}`;

  const drawnRows = $derived(Math.min(size, (frames - 1) * PER_FRAME.rows));
  const drawnPages = $derived(Math.min(pages, (frames - size / PER_FRAME.rows) * PER_FRAME.pages));

  function drawMore(): void {
    frames = drawnRows < size || drawnPages < pages ? frames + 1 : Infinity;
    if (frames < Infinity) requestAnimationFrame(() => setTimeout(drawMore));
  }
  onMount(() => void requestAnimationFrame(() => setTimeout(drawMore)));

  function turnTo(index: number): void {
    turned = { page: index, resetOn };
    if (top.getBoundingClientRect().top < 0) top.scrollIntoView();
  }
</script>

<div class="stack" bind:this={top}>
  {#if drawnRows > 0}
    {@render children(items.slice(page * size, page * size + drawnRows))}
  {/if}
  {#if pages > 1 && drawnPages > 0}
    <div class="pager row no-print">
      <Button
        icon={ChevronLeft}
        aria-label={m.previous_page()}
        disabled={page === 0}
        onclick={() => turnTo(page - 1)}
      />
      <select aria-label={m.rows_shown()} bind:value={() => page, turnTo}>
        {#each { length: drawnPages }, index (index)}
          <option value={index}>
            {m.range_of({ range: rangeOf(index), total: items.length })}
          </option>
        {/each}
      </select>
      <Button
        icon={ChevronRight}
        aria-label={m.next_page()}
        disabled={page === pages - 1}
        onclick={() => turnTo(page + 1)}
      />
    </div>
  {/if}
</div>

<style>
  .pager {
    justify-content: center;
  }

  select {
    width: auto;
  }
</style>
