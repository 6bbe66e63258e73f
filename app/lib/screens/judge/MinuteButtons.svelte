<script lang="ts">
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/shared/ui/Button.svelte';

  const { steps, onadd }: { steps: number[]; onadd: (ms: number) => unknown } = $props();
</script>

{#each steps as minutes (minutes)}
  {const label = $derived(
    minutes < 0 ? m.desk_clock_less() : m.desk_clock_more({ count: minutes }),
  )}
  <Button size="small" aria-label={label} title={label} onclick={() => onadd(minutes * 60_000)}>
    {minutes < 0 ? '−' : '+'}{Math.abs(minutes)}
  </Button>
{/each}
