<script lang="ts">
  import { request } from '$lib/shared/api/client.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Choice from '$lib/shared/ui/Choice.svelte';
  import Dialog from '$lib/shared/ui/Dialog.svelte';
  import { toast } from '$lib/shared/ui/toasts.svelte.ts';
  import PasswordField from '$lib/shared/ui/PasswordField.svelte';
  import RecoveryCode from './RecoveryCode.svelte';
  import { signOut } from '$lib/shared/shell/sign-out.ts';
  import { holdCode } from './unsaved-code.svelte.ts';
  import WithPassword from '$lib/shared/ui/WithPassword.svelte';

  const { locked }: { locked: boolean } = $props();

  let asking = $state<'password' | 'code'>();
  let password = $state('');
  let code = $state('');

  function onclose(): void {
    asking = undefined;
    password = '';
  }

  async function changePassword(current: string): Promise<void> {
    await request('POST', '/api/me/password', { current, password });
    toast(m.account_password_changed());
  }

  async function replaceCode(current: string): Promise<void> {
    const path = '/api/me/recovery-code';
    code = (await request<{ recoveryCode: string }>('POST', path, { password: current }))
      .recoveryCode;
    holdCode(null);
  }
</script>

{#if !locked}
  <Choice text={m.account_password_text()} onclick={() => (asking = 'password')}>
    {m.account_password()}
  </Choice>
  <Choice text={m.recovery_new_text()} onclick={() => (asking = 'code')}>{m.recovery_new()}</Choice>
{/if}
<Choice text={m.account_sign_out_text()} onclick={() => signOut('/api/sign-ins')}>
  {m.sign_out_everywhere()}
</Choice>

{#if asking === 'password'}
  <WithPassword
    title={m.account_password()}
    confirm={m.account_password()}
    onconfirm={changePassword}
    {onclose}
  >
    <p>{m.account_password_text()}</p>
    {#snippet moreFields()}
      <PasswordField label={m.new_password()} isNew bind:value={password} />
    {/snippet}
  </WithPassword>
{:else if asking === 'code'}
  <WithPassword
    title={m.recovery_new()}
    confirm={m.recovery_new_confirm()}
    onconfirm={replaceCode}
    {onclose}
  >
    <p>{m.recovery_new_text()}</p>
  </WithPassword>
{:else if code}
  <Dialog title={m.recovery_title()} onclose={() => (code = '')}>
    <RecoveryCode {code} ondone={() => (code = '')} />
  </Dialog>
{/if}
