<script lang="ts">
  import '@fontsource-variable/archivo/wdth.css';
  import '$lib/styles/tokens.css';
  import '$lib/styles/base.css';
  import '$lib/styles/patterns.css';
  import { page } from '$app/state';
  import Footer from '$lib/shell/Footer.svelte';
  import Header from '$lib/shell/Header.svelte';
  import { hydration } from '$lib/ui/hydration.svelte.ts';
  import Toasts from '$lib/ui/Toasts.svelte';
  import { onMount } from 'svelte';
  import type { LayoutProps } from './$types';

  const { data, children }: LayoutProps = $props();

  onMount(() => {
    hydration.done = true;
  });
</script>

<div class="app" data-hydrated={hydration.done}>
  {#if !page.data.bare}<Header account={data.me.account} />{/if}
  <main id="main">{@render children()}</main>
  {#if !page.data.bare}<Footer />{/if}
</div>
<Toasts />

<style>
  .app {
    display: flex;
    flex-direction: column;
    min-height: 100dvh;
  }

  main {
    flex: 1;
  }
</style>
