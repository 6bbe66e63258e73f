<script lang="ts">
  import { goto, invalidateAll } from '$app/navigation';
  import { page } from '$app/state';
  import Doorway from '$lib/screens/account/Doorway.svelte';
  import { signInBy } from '$lib/screens/account/enter.ts';
  import UsernameField from '$lib/screens/account/UsernameField.svelte';
  import { request } from '$lib/shared/api/client.ts';
  import { accountPath, nextPath } from '$lib/shared/api/links.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/shared/ui/Button.svelte';
  import Form from '$lib/shared/ui/Form.svelte';
  import PasswordField from '$lib/shared/ui/PasswordField.svelte';
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();
  const { account, accountsOpen } = $derived(data.me);
  const token = $derived(page.url.searchParams.get('token'));
  // A double click leads here first, and its user has come to run a tournament.
  const isFirstVisit = $derived(page.url.searchParams.has('next'));
  const next = $derived(isFirstVisit ? nextPath(page.url) : '/admin');

  let username = $state('');
  let password = $state('');

  async function claim(): Promise<void> {
    await request('POST', '/api/admin/claim', { token });
    await goto(next, { invalidateAll: true, replaceState: true });
  }

  async function signUpAndClaim(): Promise<void> {
    await signInBy('/api/accounts', { username, password });
    // If only the claim fails, the page goes on to offer that alone.
    await claim().catch(invalidateAll);
  }
</script>

<Doorway
  title={isFirstVisit ? m.admin_welcome() : m.admin_claim_title()}
  lead={isFirstVisit ? m.admin_welcome_text() : m.admin_claim_text()}
>
  {#if !token}
    <p>{m.admin_claim_missing()}</p>
  {:else if account}
    <Form submit={m.admin_claim_submit(account)} onsubmit={claim} />
  {:else if accountsOpen}
    <Form
      submit={isFirstVisit ? m.admin_welcome_go() : m.admin_claim_sign_up()}
      onsubmit={signUpAndClaim}
    >
      <UsernameField hint={m.username_hint()} bind:value={username} />
      <PasswordField label={m.password()} isNew bind:value={password} />
    </Form>
  {:else}
    <p>{m.admin_claim_account()}</p>
    <Button variant="primary" href={accountPath('/sign-in', page.url)}>{m.sign_in()}</Button>
  {/if}
  {#snippet footer()}
    {#if token && !account && accountsOpen}
      <p>{m.have_account()} <a href={accountPath('/sign-in', page.url)}>{m.sign_in()}</a></p>
    {/if}
  {/snippet}
</Doorway>
