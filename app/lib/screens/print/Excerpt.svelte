<!-- @component The start of a long sheet. A hall's takes seconds to lay out, so the rest waits for printing. -->
<script lang="ts" generics="Item">
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/shared/ui/Button.svelte';
  import { flushSync, type Snippet } from 'svelte';

  interface Props {
    items: Item[];
    most?: number;
    children: Snippet<[Item[]]>;
  }

  const { items, most = 200, children }: Props = $props();

  // The list stays whole, as a phone lays the pages out again after it has said that printing is
  // over.
  let isWhole = $state(false);
</script>

<svelte:window onbeforeprint={() => flushSync(() => (isWhole = true))} />

{@render children(isWhole ? items : items.slice(0, most))}
<!-- Also on paper, should a browser print without a word: a list must never just break off. -->
{#if !isWhole && items.length > most}
  <div class="row">
    <Button size="small" onclick={() => (isWhole = true)}>{m.print_show_all()}</Button>
    <p>{m.print_excerpt({ shown: most, total: items.length })}</p>
  </div>
{/if}

<style>
  div {
    max-width: 80vw;
    margin-top: 4mm;
  }
</style>
