<script lang="ts" generics="Id extends string">
  import type { Snippet } from 'svelte';
  import { hydration } from './hydration.svelte.ts';

  interface Props {
    label: string;
    /** A `count` above zero is shown beside the label. */
    tabs: { id: Id; label: string; count?: number }[];
    selected: Id;
    children: Snippet;
  }

  let { label, tabs, selected = $bindable(), children }: Props = $props();
  const id = $props.id();

  function move(event: KeyboardEvent, from: number): void {
    const to = { ArrowLeft: from - 1, ArrowRight: from + 1, Home: 0, End: -1 }[event.key];
    const tab = to === undefined ? undefined : tabs.at(to % tabs.length);
    if (!tab) return;
    event.preventDefault();
    selected = tab.id;
    document.getElementById(`${id}-${tab.id}`)?.focus();
  }
</script>

<div class="stack">
  <div class={['tabs no-print', { many: tabs.length > 4 }]} role="tablist" aria-label={label}>
    {#each tabs as tab, index (tab.id)}
      <button
        id="{id}-{tab.id}"
        type="button"
        role="tab"
        aria-selected={tab.id === selected}
        aria-controls="{id}-panel"
        tabindex={tab.id === selected ? 0 : -1}
        disabled={!hydration.done}
        onclick={() => (selected = tab.id)}
        onkeydown={(event) => move(event, index)}
      >
        {tab.label}
        {#if tab.count}<span class="count">{tab.count}</span>{/if}
      </button>
    {/each}
  </div>
  <div id="{id}-panel" class="stack" role="tabpanel" aria-labelledby="{id}-{selected}">
    {@render children()}
  </div>
</div>

<style>
  .count {
    padding: 0.05rem 0.4rem;
    font-size: 0.8rem;
    background: var(--sunken);
    border-radius: 1rem;
  }

  @media (width < 32rem) {
    button {
      flex: 1 0 auto;
      padding-inline: 0.4rem;
    }

    .tabs.many button {
      padding-inline: 0.25rem;
      font-stretch: 66%;
    }
  }

  @media (width < 22rem) {
    button {
      font-size: 0.95rem;
    }

    .tabs.many button {
      padding-inline: 0.15rem;
      font-size: 0.9rem;
      font-stretch: 62%;
    }
  }
</style>
