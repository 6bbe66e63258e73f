<script lang="ts">
  import { goto, invalidateAll } from '$app/navigation';
  import { m } from '$lib/paraglide/messages.js';
  import { request } from '$lib/shared/api/client.ts';
  import { queryOf } from '$lib/shared/api/query.ts';
  import { timeText } from '$lib/shared/decks/wording.ts';
  import Button from '$lib/shared/ui/Button.svelte';
  import FileButton from '$lib/shared/ui/FileButton.svelte';
  import { hydration } from '$lib/shared/ui/hydration.svelte.ts';
  import Notice from '$lib/shared/ui/Notice.svelte';
  import { toast } from '$lib/shared/ui/toasts.svelte.ts';
  import WithPassword from '$lib/shared/ui/WithPassword.svelte';
  import type { ListedBackup, Restored, ServerStatus } from '$protocol/operating.ts';
  import { UPLOAD_MS } from '$protocol/transfer.ts';
  import Download from '@lucide/svelte/icons/download';
  import { formatBytes } from './bytes.ts';

  const SHOWN_AT_FIRST = 4;
  const KINDS = {
    hourly: m.admin_backup_hourly,
    stop: m.admin_backup_stop,
    'before-restore': m.admin_backup_before_restore,
  };

  const { status }: { status: ServerStatus } = $props();
  const { backups, mayRestore, dataDir } = $derived(status);

  let showsAll = $state(false);
  /** Without a name, the download is a backup of this moment. */
  let downloading = $state<{ name?: string }>();
  let restoring = $state.raw<ListedBackup | File>();
  let restoredAt = $state<string>();

  async function addressWith(password: string, path: string, name?: string): Promise<string> {
    const { pass } = await request<{ pass: string }>('POST', '/api/admin/pass', { password });
    return path + queryOf({ pass, name });
  }

  async function download(password: string): Promise<void> {
    const href = await addressWith(password, '/api/admin/backup', downloading?.name);
    Object.assign(document.createElement('a'), { href, download: '' }).click();
  }

  async function restore(password: string): Promise<void> {
    const [file, name] = restoring instanceof File ? [restoring] : [undefined, restoring?.name];
    const path = await addressWith(password, '/api/admin/restore', name);
    // The dialog may have been closed while the password was being checked.
    if (!restoring) return;
    const { madeAt, adminPath } = await request<Restored>('POST', path, file, UPLOAD_MS);
    if (adminPath) {
      toast(m.admin_restored_elsewhere({ time: timeText(madeAt) }));
      return goto(adminPath, { invalidateAll: true });
    }
    restoredAt = madeAt;
    await invalidateAll();
  }
</script>

<section class="card stack" aria-label={m.admin_backups()}>
  <h2>{m.admin_backups()}</h2>
  <p class="muted">{dataDir ? m.admin_backups_text() : m.admin_backups_postgres()}</p>
  <div class="row">
    <Button icon={Download} onclick={() => (downloading = {})}>{m.admin_backup_download()}</Button>
    {#if mayRestore}
      <FileButton text={m.admin_restore_file()} onfile={(file) => (restoring = file)} />
    {/if}
  </div>
  {#if !mayRestore}<p class="small muted">{m.refusal_restore_by_command_line()}</p>{/if}
  {#if restoredAt}
    <Notice tone="good">{m.admin_restored({ time: timeText(restoredAt) })}</Notice>
  {/if}

  <!-- The times are the reader's own, which the server does not know. -->
  {#if backups.length > 0 && hydration.done}
    <ul class="divided" role="list" aria-label={m.admin_backups_automatic()}>
      {#each showsAll ? backups : backups.slice(0, SHOWN_AT_FIRST) as backup (backup.name)}
        {const time = $derived(timeText(backup.madeAt))}
        <li>
          <div>
            <strong>{time}</strong>
            <p class="small muted">{KINDS[backup.kind]()} · {formatBytes(backup.bytes)}</p>
          </div>
          <Button
            size="small"
            variant="ghost"
            icon={Download}
            aria-label={m.admin_backup_download_of({ time })}
            onclick={() => (downloading = backup)}
          />
          {#if mayRestore}
            <Button
              size="small"
              aria-label={m.admin_restore_of({ time })}
              onclick={() => (restoring = backup)}
            >
              {m.admin_restore()}
            </Button>
          {/if}
        </li>
      {/each}
    </ul>
    {#if !showsAll && backups.length > SHOWN_AT_FIRST}
      <Button variant="ghost" onclick={() => (showsAll = true)}>
        {m.admin_backups_all({ count: backups.length })}
      </Button>
    {/if}
  {/if}
</section>

{#if downloading}
  <WithPassword
    title={m.admin_backup_download()}
    confirm={m.admin_backup_confirm()}
    onconfirm={download}
    onclose={() => (downloading = undefined)}
  >
    <p>{m.admin_backup_private()}</p>
  </WithPassword>
{:else if restoring}
  <WithPassword
    title={restoring instanceof File
      ? m.admin_restore_named({ name: restoring.name })
      : m.admin_restore_of({ time: timeText(restoring.madeAt) })}
    confirm={m.admin_restore_confirm()}
    danger
    onconfirm={restore}
    onclose={() => (restoring = undefined)}
  >
    <p>{m.admin_restore_text()}</p>
    <p>{m.admin_restore_undo()}</p>
  </WithPassword>
{/if}

<style>
  li {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    padding-block: 0.55rem;
  }

  li > div {
    flex: 1;
  }
</style>
