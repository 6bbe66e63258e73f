<script lang="ts">
  import { page } from '$app/state';
  import { accountPath } from '$lib/shared/api/links.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/shared/ui/Button.svelte';
  import Lazy from '$lib/shared/ui/Lazy.svelte';
  import type { Me } from '$protocol/answers.ts';
  import CircleUser from '@lucide/svelte/icons/circle-user';
  import Search from '@lucide/svelte/icons/search';
  import Logo from './Logo.svelte';

  const { account }: { account: Me['account'] } = $props();

  let menuOpen = $state(false);
</script>

<header class="felt no-print">
  <a class="skip" href="#main">{m.skip_to_content()}</a>
  <a class="home" href="/"><Logo /></a>
  <Button variant="ghost" icon={Search} href="/tournaments" aria-label={m.find_title()}>
    <span class="wide">{m.find_title()}</span>
  </Button>
  {#if account}
    <Button variant="ghost" icon={CircleUser} onclick={() => (menuOpen = true)}>
      <span class="username truncate">{account.username}</span>
    </Button>
  {:else if !page.url.pathname.startsWith('/sign-')}
    <Button variant="ghost" href={accountPath('/sign-in', page.url)}>{m.sign_in()}</Button>
  {/if}
</header>

{#if account}
  <Lazy
    load={() => import('./AccountMenu.svelte')}
    props={{ account, open: menuOpen, onclose: () => (menuOpen = false) }}
  />
{/if}

<style>
  header {
    display: flex;
    align-items: center;
    height: 3.25rem;
    padding-inline: 1rem 0.25rem;
    background: var(--felt-deep);
  }

  .home {
    display: flex;
    margin-right: auto;
    font-size: 1.3rem;
    color: inherit;
    text-decoration: none;
  }

  .username {
    max-width: 24vw;
  }

  @media (width < 40rem) {
    .wide {
      display: none;
    }
  }

  .skip {
    position: absolute;
    padding: 0.5rem;
    background: var(--felt-deep);
  }

  .skip:not(:focus) {
    transform: translateY(-200%);
  }
</style>
