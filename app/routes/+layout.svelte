<script lang="ts">
  import '@fontsource-variable/archivo/wdth.css';
  import '$lib/shared/styles/tokens.css';
  import '$lib/shared/styles/base.css';
  import '$lib/shared/styles/patterns.css';
  import { page } from '$app/state';
  import { m } from '$lib/paraglide/messages.js';
  import Footer from '$lib/shared/shell/Footer.svelte';
  import Header from '$lib/shared/shell/Header.svelte';
  import { guardAgainstDoubleTaps } from '$lib/shared/ui/double-tap.ts';
  import { hydration } from '$lib/shared/ui/hydration.svelte.ts';
  import Lazy from '$lib/shared/ui/Lazy.svelte';
  import Notice from '$lib/shared/ui/Notice.svelte';
  import Toasts from '$lib/shared/ui/Toasts.svelte';
  import { onMount } from 'svelte';
  import type { LayoutProps } from './$types';

  const { data, children }: LayoutProps = $props();

  onMount(() => {
    guardAgainstDoubleTaps();
    hydration.done = true;
  });
</script>

<div class="app" data-hydrated={hydration.done}>
  {#if !page.data.bare}<Header account={data.me.account} />{/if}
  <main id="main">
    {#if data.me.account && !page.data.bare}
      {#if data.me.account.locked}
        <div class="page locked"><Notice tone="warn">{m.account_locked_notice()}</Notice></div>
      {:else}
        <Lazy load={() => import('$lib/screens/account/SignedIn.svelte')} />
      {/if}
    {/if}
    {@render children()}
  </main>
  {#if !page.data.bare}<Footer />{/if}
</div>
<Toasts />

<style>
  .app {
    display: flex;
    flex-direction: column;
    min-height: 100dvh;
  }

  .locked {
    padding-block: 1rem 0;
  }

  main {
    flex: 1;
  }

  /* A finger's two taps land up to this far apart. */
  :global(.tap-shield) {
    position: fixed;
    z-index: 100;
    width: 6rem;
    height: 6rem;
    margin: -3rem;
    touch-action: manipulation;
    user-select: none;
  }
</style>
