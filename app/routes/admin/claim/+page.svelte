<script lang="ts">
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import Doorway from '$lib/screens/account/Doorway.svelte';
  import { request } from '$lib/shared/api/client.ts';
  import { accountPath } from '$lib/shared/api/links.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/shared/ui/Button.svelte';
  import Form from '$lib/shared/ui/Form.svelte';
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();
  const { account, accountsOpen } = $derived(data.me);
  const token = $derived(page.url.searchParams.get('token'));

  async function claim(): Promise<void> {
    await request('POST', '/api/admin/claim', { token });
    await goto('/admin', { invalidateAll: true, replaceState: true });
  }
</script>

<Doorway title={m.admin_claim_title()} lead={m.admin_claim_text()}>
  {#if !token}
    <p>{m.admin_claim_missing()}</p>
  {:else if account}
    <Form submit={m.admin_claim_submit(account)} onsubmit={claim} />
  {:else}
    <p>{m.admin_claim_account()}</p>
    {#if accountsOpen}
      <Button variant="primary" href={accountPath('/sign-up', page.url)}>
        {m.create_account()}
      </Button>
    {/if}
    <Button href={accountPath('/sign-in', page.url)}>{m.sign_in()}</Button>
  {/if}
</Doorway>
