<!-- @component People who wait for an answer, each under the number by which they are found. -->
<script lang="ts" generics="Item">
  import Paged from '$lib/shared/ui/Paged.svelte';
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    title: string;
    text?: string;
    items: Item[];
    keyOf: (item: Item) => number;
    number: Snippet<[Item]>;
    who: Snippet<[Item]>;
    answers: Snippet<[Item]>;
    /** `forAll` offers one answer to all the items. */
    forAll?: Snippet;
  }

  const { label, title, text, items, keyOf, number, who, answers, forAll }: Props = $props();
</script>

{#if items.length > 0}
  <section class="card stack" aria-label={label}>
    <div class="row spread">
      <div role="status">
        <h2>{title}</h2>
        {#if text}<p class="small muted">{text}</p>{/if}
      </div>
      {@render forAll?.()}
    </div>
    <Paged {items} size={10}>
      {#snippet children(shown)}
        <ul class="divided" role="list">
          {#each shown as item (keyOf(item))}
            <li>
              <span class="numeral">{@render number(item)}</span>
              <span class="who">{@render who(item)}</span>
              {@render answers(item)}
            </li>
          {/each}
        </ul>
      {/snippet}
    </Paged>
  </section>
{/if}

<style>
  section {
    --gap: 0.25rem;
    padding-block: 0.85rem 0.5rem;
    border: 2px solid var(--amber);
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    padding-block: 0.5rem;
  }

  .numeral {
    position: relative;
    min-width: 1.75rem;
    font-size: 1.8rem;
  }

  .who {
    display: grid;
    flex: 1;
    justify-items: start;
    min-width: 0;
    line-height: 1.25;
    font-variant-numeric: tabular-nums;
  }

  @media (width < 23rem) {
    section {
      padding-inline: 0.75rem;
    }

    li > :global(.button) {
      padding-inline: 0.6rem;
    }
  }
</style>
