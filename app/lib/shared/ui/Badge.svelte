<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    tone?: 'neutral' | 'good' | 'warn' | 'bad';
    children: Snippet;
  }

  const { tone = 'neutral', children }: Props = $props();
</script>

<span
  style:color="var(--{tone}, var(--muted))"
  style:background="var(--{tone}-soft, var(--sunken))"
>
  {@render children()}
</span>

<style>
  span {
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: 0.3em;
    padding: 0.12em 0.6em;
    font-size: 0.78rem;
    font-stretch: 100%;
    font-weight: 640;
    white-space: nowrap;
    border-radius: 1em;
  }
</style>
