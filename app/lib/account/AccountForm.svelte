<script lang="ts">
  import { page } from '$app/state';
  import { accountPath } from '$lib/api/links.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Form from '$lib/ui/Form.svelte';
  import Doorway from './Doorway.svelte';
  import { enter } from './enter.ts';
  import PasswordField from './PasswordField.svelte';
  import UsernameField from './UsernameField.svelte';

  const { isNew }: { isNew: boolean } = $props();

  let username = $state('');
  let password = $state('');

  const title = $derived(isNew ? m.create_account() : m.sign_in());
  const { accountsOpen } = $derived(page.data.me);
</script>

<Doorway {title} lead={isNew && accountsOpen ? m.create_account_lead() : undefined}>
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
