<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    /** `lead` is a line under the title. */
    lead?: string;
    /**
     * The children are the page's buttons. They stand beside the title, or below it if there is no
     * room.
     */
    children?: Snippet;
  }

  const { title, lead, children }: Props = $props();
</script>

<div class="row spread">
  <div class="words">
    <h1 class="clamp">{title}</h1>
    {#if lead}<p class="muted">{lead}</p>{/if}
  </div>
  {#if children}<div class="actions row no-print">{@render children()}</div>{/if}
</div>

<style>
  .spread {
    gap: 0.6rem 0.75rem;
  }

  .words {
    flex: 1 1 9rem;
    min-width: 0;
  }

  /* This leaves room for the descenders, which the clamp would cut off. */
  h1 {
    line-height: 1.2;
  }

  @supports selector(:has(*)) {
    .actions:not(:has(*)) {
      display: none;
    }
  }
</style>
