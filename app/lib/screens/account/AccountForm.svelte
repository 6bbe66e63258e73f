<script lang="ts">
  import { invalidateAll } from '$app/navigation';
  import { navigating, page } from '$app/state';
  import { request } from '$lib/shared/api/client.ts';
  import { keepTrying } from '$lib/shared/api/healing.ts';
  import { accountPath, nextPath, STAFF_PAGE } from '$lib/shared/api/links.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Form from '$lib/shared/ui/Form.svelte';
  import Notice from '$lib/shared/ui/Notice.svelte';
  import type { Me } from '$protocol/answers.ts';
  import Doorway from './Doorway.svelte';
  import { enter } from './enter.ts';
  import PasswordField from '$lib/shared/ui/PasswordField.svelte';
  import UsernameField from './UsernameField.svelte';

  const { isNew }: { isNew: boolean } = $props();

  let username = $state('');
  let password = $state('');

  const title = $derived(isNew ? m.create_account() : m.sign_in());
  const { accountsOpen, signedOut }: Me = $derived(page.data.me);
  const lead = $derived.by(() => {
    if (isNew) return accountsOpen ? m.create_account_lead() : undefined;
    return STAFF_PAGE.test(nextPath(page.url)) ? m.sign_in_for_staff() : undefined;
  });

  // A server that was started on the wrong data knows the sign-in again after its next start.
  async function goOnIfSignedIn(): Promise<boolean> {
    const me = await request<Me>('GET', '/api/me').catch(() => undefined);
    if (me?.account && !password && !navigating.to) await invalidateAll();
    return false;
  }
  $effect(() => (signedOut ? keepTrying(goOnIfSignedIn) : undefined));
</script>

<Doorway {title} {lead}>
  {#if signedOut && !isNew}
    <Notice tone="warn"><strong>{m.signed_out()}.</strong> {m.signed_out_text()}</Notice>
  {/if}
  {#if isNew && !accountsOpen}
    <p>{m.accounts_closed_text()}</p>
  {:else}
    <Form
      submit={title}
      onsubmit={() => enter(isNew ? '/api/accounts' : '/api/sign-ins', { username, password })}
    >
      <UsernameField hint={isNew ? m.username_hint() : undefined} bind:value={username} />
      <PasswordField label={m.password()} {isNew} bind:value={password} />
    </Form>
  {/if}
  {#snippet footer()}
    {#if isNew}
      <p>{m.have_account()} <a href={accountPath('/sign-in', page.url)}>{m.sign_in()}</a></p>
    {:else}
      {#if accountsOpen}
        <p>{m.no_account()} <a href={accountPath('/sign-up', page.url)}>{m.create_account()}</a></p>
      {/if}
      <p><a href={accountPath('/recover', page.url)}>{m.forgot_password()}</a></p>
    {/if}
  {/snippet}
</Doorway>
