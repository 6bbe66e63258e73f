<script lang="ts">
  import { invalidateAll } from '$app/navigation';
  import { request } from '$lib/api/client.ts';
  import { linkForPhones } from '$lib/api/links.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import QrCode from '$lib/ui/QrCode.svelte';
  import Switch from '$lib/ui/Switch.svelte';
  import TextField from '$lib/ui/TextField.svelte';
  import type { ManagedAccount } from '$protocol/answers.ts';

  const { account, onclose }: { account: ManagedAccount; onclose: () => void } = $props();

  let link = $state('');
  const api = $derived(`/api/admin/accounts/${encodeURIComponent(account.username)}`);

  async function change(changes: Partial<ManagedAccount>): Promise<void> {
    await request('PATCH', api, changes);
    await invalidateAll();
  }

  async function makeLink(): Promise<void> {
    link = linkForPhones((await request<{ path: string }>('POST', `${api}/recovery-link`)).path);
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
  {#if link}
    <TextField
      label={m.admin_link()}
      hint={m.admin_link_text(account)}
      value={link}
      readonly
      onfocus={(event) => event.currentTarget.select()}
      {@attach (input) => input.focus()}
    />
    <div class="code"><QrCode text={link} label={m.desk_qr_of({ label: m.admin_link() })} /></div>
  {:else}
    <Button onclick={makeLink}>{m.admin_link_make()}</Button>
  {/if}
</Dialog>

<style>
  .code {
    width: 11rem;
    margin-inline: auto;
  }
</style>
