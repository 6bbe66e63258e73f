<!-- @component An extra that few visits need. The page works on if its script cannot be loaded. -->
<script lang="ts">
  import { onMount, type Component } from 'svelte';

  const { load }: { load: () => Promise<{ default: Component }> } = $props();

  let Loaded = $state.raw<Component>();

  onMount(async () => {
    Loaded = (await load().catch(() => undefined))?.default;
  });
</script>

{#if Loaded}<Loaded />{/if}
