<script lang="ts">
  import { request } from '$lib/api/client.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Choice from '$lib/ui/Choice.svelte';
  import { leaveAccount } from './sign-out.ts';
  import WithPassword from './WithPassword.svelte';

  const { username }: { username: string } = $props();

  let asking = $state(false);

  async function onconfirm(password: string): Promise<void> {
    await request('POST', '/api/me/deletion', { password });
    leaveAccount();
  }
</script>

<Choice variant="danger" text={m.account_delete_text()} onclick={() => (asking = true)}>
  {m.account_delete()}
</Choice>

{#if asking}
  <WithPassword
    title={m.account_delete_question({ username })}
    confirm={m.account_delete_confirm()}
    danger
    {onconfirm}
    onclose={() => (asking = false)}
  >
    <ul class="stack small">
      <li>{m.account_delete_played({ username })}</li>
      <li>{m.account_delete_passed()}</li>
      <li>{m.account_delete_orphaned()}</li>
      <li>{m.account_delete_gone()}</li>
    </ul>
    <strong>{m.account_delete_final()}</strong>
  </WithPassword>
{/if}

<style>
  ul {
    --gap: 0.4rem;
    padding-left: 1.1rem;
  }
</style>
