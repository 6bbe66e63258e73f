<script lang="ts">
  import { m } from '$lib/paraglide/messages.js';
  import Notice from '$lib/shared/ui/Notice.svelte';
  import type { ServerStatus } from '$protocol/operating.ts';
  import { formatBytes } from './bytes.ts';

  /** This leaves room for a large event, its backups and the card catalogue. */
  const LOW_BYTES = 1e9;

  const { status }: { status: ServerStatus } = $props();
  const { version, disk, dataDir } = $derived(status);
</script>

<section class="card stack" aria-label={m.admin_server()}>
  <h2>{m.admin_server()}</h2>
  <dl>
    <dt>{m.admin_version()}</dt>
    <dd>{version}</dd>
    {#if disk}
      <dt>{m.admin_disk()}</dt>
      <dd>
        {m.admin_disk_free({
          free: formatBytes(disk.freeBytes),
          total: formatBytes(disk.totalBytes),
        })}
      </dd>
    {/if}
    <dt>{m.admin_data()}</dt>
    <dd>{dataDir ?? m.admin_data_postgres()}</dd>
  </dl>
  {#if disk && disk.freeBytes < LOW_BYTES}<Notice tone="warn">{m.admin_disk_low()}</Notice>{/if}
</section>

<style>
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.4rem 1.25rem;
  }

  dt {
    color: var(--muted);
  }

  dd {
    overflow-wrap: anywhere;
  }
</style>
