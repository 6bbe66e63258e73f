<script lang="ts">
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import { request, RequestFailed } from '$lib/api/client.ts';
  import { accountPath, nextPath } from '$lib/api/links.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Title from '$lib/shell/Title.svelte';
  import Checkbox from '$lib/ui/Checkbox.svelte';
  import Form from '$lib/ui/Form.svelte';
  import TextField from '$lib/ui/TextField.svelte';
  import { LIMITS } from '$protocol/limits.ts';

  const { isNew }: { isNew: boolean } = $props();

  let username = $state('');
  let password = $state('');
  let revealed = $state(false);

  const title = $derived(isNew ? m.create_account() : m.sign_in());

  async function onsubmit(): Promise<void> {
    try {
      await request('POST', isNew ? '/api/accounts' : '/api/sign-ins', { username, password });
    } catch (failure) {
      const field = failure instanceof RequestFailed && failure.refusal?.details?.field;
      throw field === 'username' ? new RequestFailed(m.username_rule()) : failure;
    }
    await goto(nextPath(page.url), { invalidateAll: true, replaceState: true });
  }
</script>

<Title text={title} />

<div class="page stack">
  <h1>{title}</h1>
  {#if isNew}<p class="muted">{m.create_account_lead()}</p>{/if}
  <div class="card">
    <Form submit={title} {onsubmit}>
      <TextField
        label={m.username()}
        hint={isNew ? m.username_hint() : undefined}
        name="username"
        autocomplete="username"
        autocapitalize="none"
        spellcheck={false}
        maxlength={LIMITS.usernameLength}
        required
        bind:value={username}
      />
      <TextField
        label={m.password()}
        hint={isNew ? m.password_hint({ length: LIMITS.minPasswordLength }) : undefined}
        name="password"
        type={revealed ? 'text' : 'password'}
        autocomplete={isNew ? 'new-password' : 'current-password'}
        autocapitalize="none"
        spellcheck={false}
        minlength={isNew ? LIMITS.minPasswordLength : undefined}
        maxlength={LIMITS.passwordLength}
        required
        bind:value={password}
      />
      <Checkbox label={m.reveal_typing()} bind:checked={revealed} />
    </Form>
  </div>
  <p class="other">
    {#if isNew}
      {m.have_account()} <a href={accountPath('/sign-in', page.url)}>{m.sign_in()}</a>
    {:else}
      {m.no_account()} <a href={accountPath('/sign-up', page.url)}>{m.create_account()}</a>
    {/if}
  </p>
</div>

<style>
  .page {
    --width: 25rem;
    padding-top: clamp(1.5rem, 8vh, 5rem);
  }

  .other {
    text-align: center;
  }
</style>
