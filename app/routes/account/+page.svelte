<script lang="ts">
  import { invalidateAll } from '$app/navigation';
  import Deletion from '$lib/screens/account/Deletion.svelte';
  import Security from '$lib/screens/account/Security.svelte';
  import UsernameField from '$lib/screens/account/UsernameField.svelte';
  import { request } from '$lib/shared/api/client.ts';
  import { m } from '$lib/paraglide/messages.js';
  import ThisDevice from '$lib/shared/push/ThisDevice.svelte';
  import Title from '$lib/shared/shell/Title.svelte';
  import Choice from '$lib/shared/ui/Choice.svelte';
  import Form from '$lib/shared/ui/Form.svelte';
  import PageHeading from '$lib/shared/ui/PageHeading.svelte';
  import Switch from '$lib/shared/ui/Switch.svelte';
  import { toast } from '$lib/shared/ui/toasts.svelte.ts';
  import Download from '@lucide/svelte/icons/download';
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();
  const { username, locked, wantsPushes } = $derived(data.account);

  let typed = $derived(username);

  async function change(changes: { username?: string; wantsPushes?: boolean }): Promise<void> {
    await request('PATCH', '/api/me', changes);
    await invalidateAll();
  }

  async function rename(): Promise<void> {
    await change({ username: typed });
    toast(m.account_renamed({ username }));
  }
</script>

<Title text={m.account_settings()} />

<div class="page stack">
  <PageHeading title={m.account_settings()} />

  {#if !locked}
    <section class="card stack">
      <h2>{m.push_title()}</h2>
      <Switch
        label={m.push_wanted()}
        hint={m.push_wanted_hint()}
        checked={wantsPushes}
        save={(wanted) => change({ wantsPushes: wanted })}
      />
      {#if wantsPushes}<ThisDevice pushKey={data.me.pushKey} />{/if}
    </section>

    <section class="card stack">
      <h2>{m.name()}</h2>
      <Form
        submit={m.account_rename()}
        variant="secondary"
        disabled={typed.trim() === username}
        onsubmit={rename}
      >
        <UsernameField hint={m.account_rename_hint()} bind:value={typed} />
      </Form>
    </section>
  {/if}

  <section class="card stack">
    <h2>{m.account_security()}</h2>
    <Security {locked} />
  </section>

  <section class="card stack">
    <h2>{m.account_data()}</h2>
    <Choice text={m.account_download_text()} icon={Download} href="/api/me/data" download="">
      {m.account_download()}
    </Choice>
    {#if !locked}<Deletion {username} />{/if}
  </section>
</div>
