<!-- @component Settings folded away behind a line that says what they are now. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import { untrack, type Snippet } from 'svelte';

  interface Props {
    title: string;
    summary: string;
    /** The Section starts out unfolded. */
    open?: boolean;
    children: Snippet;
  }

  const { title, summary, open = false, children }: Props = $props();

  let isOpen = $state(untrack(() => open));
</script>

<!-- The browser cannot point at a wrong field while it is folded away. -->
<details bind:open={isOpen} oninvalidcapture={({ currentTarget }) => (currentTarget.open = true)}>
  <summary>
    <span><strong>{title}</strong> <span class="small muted">{summary}</span></span>
    <ChevronDown size={20} />
  </summary>
  <div class="fields">{@render children()}</div>
</details>

<style>
  summary {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 1rem;
    padding: 0.75rem 1.25rem;
    list-style: none;
    outline-offset: -3px;
  }

  summary > span {
    display: grid;
  }

  [open] > summary > :global(svg) {
    transform: rotate(180deg);
  }

  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 15rem), 1fr));
    gap: 1rem;
    padding: 0.25rem 1.25rem 1.25rem;
  }

  .fields > :global(:is(.wide, .notice, label)) {
    grid-column: 1 / -1;
  }
</style>
