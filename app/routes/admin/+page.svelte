<script lang="ts">
  import { invalidateAll } from '$app/navigation';
  import Accounts from '$lib/screens/admin/Accounts.svelte';
  import Backups from '$lib/screens/admin/Backups.svelte';
  import Catalogue from '$lib/screens/admin/Catalogue.svelte';
  import PublicAddress from '$lib/screens/admin/PublicAddress.svelte';
  import ServerFacts from '$lib/screens/admin/ServerFacts.svelte';
  import Statistics from '$lib/screens/admin/Statistics.svelte';
  import { request } from '$lib/shared/api/client.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Title from '$lib/shared/shell/Title.svelte';
  import PageHeading from '$lib/shared/ui/PageHeading.svelte';
  import Switch from '$lib/shared/ui/Switch.svelte';
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();

  async function setOpen(accountsOpen: boolean): Promise<void> {
    await request('PATCH', '/api/admin/settings', { accountsOpen });
    await invalidateAll();
  }
</script>

<Title text={m.admin_title()} />

<div class="page wide stack">
  <PageHeading title={m.admin_title()} />
  <div class="panels">
    <div class="stack">
      <Backups status={data.status} />
      <section class="card stack">
        <h2>{m.admin_accounts()}</h2>
        <Switch
          label={m.admin_accounts_open()}
          hint={m.admin_accounts_open_hint()}
          checked={data.me.accountsOpen}
          save={setOpen}
        />
        <Accounts listing={data.accounts} search={data.search} self={data.account.username} />
      </section>
      <Catalogue />
    </div>
    <div class="stack">
      <ServerFacts status={data.status} />
      <PublicAddress first={data.address} />
      <Statistics snapshots={data.snapshots} />
    </div>
  </div>
</div>

<style>
  .panels {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 26rem), 1fr));
    align-items: start;
    gap: 1rem;
  }
</style>
