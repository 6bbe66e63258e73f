<script lang="ts">
  import LiveProvider from '$lib/live/LiveProvider.svelte';
  import { summaryOf } from '$lib/screens/player/event-facts.ts';
  import LinkPreview from '$lib/shared/shell/LinkPreview.svelte';
  import type { LayoutProps } from './$types';

  const { data, children }: LayoutProps = $props();
  const { event, overview } = $derived(data.tournament.parts);
</script>

<LinkPreview title={event.settings.name} description={summaryOf(event, overview.size)} />
<svelte:head>
  {#if event.settings.visibility !== 'public'}
    <meta name="robots" content="noindex" />
  {/if}
</svelte:head>

{#key data.tournament}
  <LiveProvider first={data.tournament}>{@render children()}</LiveProvider>
{/key}
