<script lang="ts">
  import { page } from '$app/state';
  import Doorway from '$lib/screens/account/Doorway.svelte';
  import { enter } from '$lib/screens/account/enter.ts';
  import PasswordField from '$lib/shared/ui/PasswordField.svelte';
  import UsernameField from '$lib/screens/account/UsernameField.svelte';
  import { m } from '$lib/paraglide/messages.js';
  import Form from '$lib/shared/ui/Form.svelte';
  import TextField from '$lib/shared/ui/TextField.svelte';
  import { LIMITS } from '$protocol/limits.ts';

  let username = $state('');
  let code = $state('');
  let password = $state('');

  const token = $derived(page.url.searchParams.get('token'));
  const proof = $derived(token ? { token } : { username, code });
</script>

<Doorway title={m.recover_title()} lead={token ? m.recover_lead_link() : m.recover_lead()}>
  <Form submit={m.recover_submit()} onsubmit={() => enter('/api/recoveries', { proof, password })}>
    {#if !token}
      <UsernameField bind:value={username} />
      <TextField
        label={m.recovery_code()}
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        maxlength={LIMITS.nameLength}
        required
        bind:value={code}
      />
    {/if}
    <PasswordField label={m.new_password()} isNew bind:value={password} />
  </Form>
</Doorway>
