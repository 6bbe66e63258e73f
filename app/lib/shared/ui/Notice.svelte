<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import Info from '@lucide/svelte/icons/info';
  import type { Snippet } from 'svelte';

  interface Props {
    tone?: 'neutral' | 'good' | 'warn' | 'bad';
    children: Snippet;
  }

  const { tone = 'neutral', children }: Props = $props();

  const icons = { neutral: Info, good: CircleCheck, warn: CircleAlert, bad: CircleAlert };
  const Icon = $derived(icons[tone]);
</script>

<div
  class="notice"
  role={tone === 'bad' ? 'alert' : undefined}
  style:background="var(--{tone}-soft, var(--sunken))"
>
  <Icon size={20} color="var(--{tone}, var(--muted))" />
  <div>{@render children()}</div>
</div>

<style>
  .notice {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.6rem;
    padding: 0.7rem 0.85rem;
    font-size: 0.93rem;
    text-align: start;
    border-radius: var(--radius);
  }
</style>
