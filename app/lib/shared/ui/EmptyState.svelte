<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Icon } from './icon.ts';

  interface Props {
    icon: Icon;
    title: string;
    text?: string;
    /** The children offer what can be done about the empty state. */
    children?: Snippet;
  }

  const { icon: Symbol, title, text, children }: Props = $props();
</script>

<div class="stack">
  <span class="muted"><Symbol size={30} /></span>
  <strong>{title}</strong>
  {#if text}<p class="muted">{text}</p>{/if}
  {@render children?.()}
</div>

<style>
  div {
    --gap: 0.4rem;
    align-items: center;
    padding: 2rem 1.25rem;
    text-align: center;
    border: 1.5px dashed var(--line);
    border-radius: var(--radius-large);
  }

  p {
    max-width: 26rem;
    margin-bottom: 0.4rem;
  }
</style>
