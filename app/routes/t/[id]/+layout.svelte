<script lang="ts">
  import LiveProvider from '$lib/live/LiveProvider.svelte';
  import type { LayoutProps } from './$types';

  const { data, children }: LayoutProps = $props();
</script>

<svelte:head>
  {#if data.tournament.view.settings.visibility !== 'public'}
    <meta name="robots" content="noindex" />
  {/if}
</svelte:head>

{#key data.tournament}
  <LiveProvider first={data.tournament}>{@render children()}</LiveProvider>
{/key}
