<script lang="ts">
  import { page } from '$app/state';
  import { request } from '$lib/api/client.ts';
  import { accountPath } from '$lib/api/links.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import type { Me } from '$protocol/answers.ts';
  import CircleUser from '@lucide/svelte/icons/circle-user';
  import Logo from './Logo.svelte';

  const { account }: { account: Me['account'] } = $props();

  let menuOpen = $state(false);

  async function signOut(path: string): Promise<void> {
    await request('DELETE', path);
    // A full load leaves nothing of the Account in memory.
    location.assign('/');
  }
</script>

<header class="felt no-print">
  <a class="skip" href="#main">{m.skip_to_content()}</a>
  <a class="home" href="/"><Logo /></a>
  {#if account}
    <Button variant="ghost" icon={CircleUser} onclick={() => (menuOpen = true)}>
      <span class="username truncate">{account.username}</span>
    </Button>
  {:else if !page.url.pathname.startsWith('/sign-')}
    <Button variant="ghost" href={accountPath('/sign-in', page.url)}>{m.sign_in()}</Button>
  {/if}
</header>

{#if account && menuOpen}
  <Dialog title={account.username} onclose={() => (menuOpen = false)}>
    <Button href="/" onclick={() => (menuOpen = false)}>{m.my_tournaments()}</Button>
    <Button onclick={() => signOut('/api/sign-ins/current')}>{m.sign_out()}</Button>
    <Button variant="ghost" onclick={() => signOut('/api/sign-ins')}>
      {m.sign_out_everywhere()}
    </Button>
  </Dialog>
{/if}

<style>
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 1rem;
    height: 3.25rem;
    padding-inline: 1rem 0.25rem;
    background: var(--felt-deep);
  }

  .home {
    display: flex;
    font-size: 1.3rem;
    color: inherit;
    text-decoration: none;
  }

  .username {
    max-width: 36vw;
  }

  .skip {
    position: absolute;
    padding: 0.5rem;
    background: var(--felt-deep);
  }

  .skip:not(:focus) {
    translate: 0 -200%;
  }
</style>
