<script lang="ts">
  import LiveProvider from '$lib/live/LiveProvider.svelte';
  import { summaryOf } from '$lib/screens/player/event-facts.ts';
  import LinkPreview from '$lib/shared/shell/LinkPreview.svelte';
  import type { LayoutProps } from './$types';

  const { data, children }: LayoutProps = $props();
  const { view, brief } = $derived(data.tournament);
</script>

<LinkPreview title={view.settings.name} description={brief ? '' : summaryOf(view)} />
<svelte:head>
  {#if view.settings.visibility !== 'public'}
    <meta name="robots" content="noindex" />
  {/if}
</svelte:head>

{#key data.tournament}
  <LiveProvider first={data.tournament}>{@render children()}</LiveProvider>
{/key}
