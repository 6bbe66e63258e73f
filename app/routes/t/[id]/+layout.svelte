<script lang="ts">
  import LiveProvider from '$lib/live/LiveProvider.svelte';
  import LinkPreview from '$lib/shared/shell/LinkPreview.svelte';
  import type { LayoutProps } from './$types';

  const { data, children }: LayoutProps = $props();
  const { event } = $derived(data.tournament.parts);
</script>

<LinkPreview title={event.settings.name} description={data.summary} />
<svelte:head>
  {#if event.settings.visibility !== 'public'}
    <meta name="robots" content="noindex" />
  {/if}
</svelte:head>

{#key data.tournament}
  <LiveProvider first={data.tournament}>{@render children()}</LiveProvider>
{/key}
