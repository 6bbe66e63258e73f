<!-- @component Shows a long list a page at a time, so that thousands of rows never render at once. -->
<script lang="ts" generics="Item">
  import { m } from '$lib/paraglide/messages.js';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { Snippet } from 'svelte';
  import Button from './Button.svelte';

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

  let turned = $state<{ page: number; resetOn: string | number }>();
  let top: HTMLElement;

  const pages = $derived(Math.max(1, Math.ceil(items.length / size)));
  const wanted = $derived(turned?.resetOn === resetOn ? turned.page : Math.floor(around / size));
  const page = $derived(Math.max(0, Math.min(wanted, pages - 1)));

  const rangeOf = (index: number): string =>
    `${index * size + 1}–${Math.min(items.length, (index + 1) * size)}`;

  function turnTo(index: number): void {
    turned = { page: index, resetOn };
    if (top.getBoundingClientRect().top < 0) top.scrollIntoView();
  }
</script>

<div class="stack" bind:this={top}>
  {@render children(items.slice(page * size, (page + 1) * size))}
  {#if pages > 1}
    <div class="pager row no-print">
      <Button
        icon={ChevronLeft}
        aria-label={m.previous_page()}
        disabled={page === 0}
        onclick={() => turnTo(page - 1)}
      />
      <select aria-label={m.rows_shown()} bind:value={() => page, turnTo}>
        {#each { length: pages }, index (index)}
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
