<script lang="ts">
  import { invalidateAll } from '$app/navigation';
  import { request } from '$lib/shared/api/client.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/shared/ui/Button.svelte';
  import Dialog from '$lib/shared/ui/Dialog.svelte';
  import LinkBox from '$lib/shared/ui/LinkBox.svelte';
  import Switch from '$lib/shared/ui/Switch.svelte';
  import type { ManagedAccount } from '$protocol/answers.ts';

  const { account, onclose }: { account: ManagedAccount; onclose: () => void } = $props();

  let path = $state('');
  const api = $derived(`/api/admin/accounts/${encodeURIComponent(account.username)}`);

  async function change(changes: Partial<ManagedAccount>): Promise<void> {
    await request('PATCH', api, changes);
    await invalidateAll();
  }

  async function makeLink(): Promise<void> {
    ({ path } = await request<{ path: string }>('POST', `${api}/recovery-link`));
  }
</script>

<Dialog title={account.username} {onclose}>
  <Switch
    label={m.admin_is_locked()}
    hint={m.admin_locked_hint()}
    checked={account.locked}
    save={(locked) => change({ locked })}
  />
  <Switch
    label={m.admin_is_admin()}
    hint={m.admin_admin_hint()}
    checked={account.admin}
    save={(admin) => change({ admin })}
  />
  {#if path}
    <div role="status">
      <h3>{m.admin_link()}</h3>
      <p class="small muted">{m.admin_link_text(account)}</p>
    </div>
    <LinkBox label={m.admin_link()} {path} />
  {:else}
    <Button onclick={makeLink}>{m.admin_link_make()}</Button>
  {/if}
</Dialog>
