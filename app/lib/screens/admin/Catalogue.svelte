<!-- @component The card catalogue and its syncs, for Admins. -->
<script lang="ts">
  import { request } from '$lib/shared/api/client.ts';
  import { timeText } from '$lib/shared/decks/wording.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { getLocale } from '$lib/paraglide/runtime.js';
  import { refusalText } from '$lib/shared/text/refusals.ts';
  import Button from '$lib/shared/ui/Button.svelte';
  import Notice from '$lib/shared/ui/Notice.svelte';
  import type { CatalogueStatus } from '$protocol/decks.ts';
  import { UPLOAD_MS } from '$protocol/transfer.ts';
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import { onMount } from 'svelte';
  import FileButton from '$lib/shared/ui/FileButton.svelte';

  const PATH = '/api/admin/cards';
  const POLL_MS = 1_000;

  let status = $state<CatalogueStatus>();
  let isUploading = $state(false);
  let hasAsked = $state(false);

  const isBusy = $derived(isUploading || Boolean(status?.progress));
  const figure = (count: number): string => count.toLocaleString(getLocale());

  async function refresh(): Promise<void> {
    status = await request<CatalogueStatus>('GET', PATH).catch(() => status);
  }

  async function download(): Promise<void> {
    status = await request<CatalogueStatus>('POST', PATH);
    hasAsked = true;
  }

  async function upload(file: File): Promise<void> {
    isUploading = true;
    hasAsked = false;
    try {
      await request('PUT', PATH, file, UPLOAD_MS);
    } finally {
      await refresh();
      isUploading = false;
    }
  }

  onMount(() => {
    void refresh();
    const timer = setInterval(() => (isBusy || !status) && refresh(), POLL_MS);
    return () => clearInterval(timer);
  });
</script>

<section class="card stack">
  <h2>{m.decks_catalogue()}</h2>
  {#if status}
    {const { cards, loadedAt, progress, failure, mayDownload } = $derived(status)}
    <p>
      {loadedAt
        ? m.decks_catalogue_loaded({ cards: figure(cards), time: timeText(loadedAt) })
        : m.decks_catalogue_none()}
      <span class="muted">
        {mayDownload ? m.decks_catalogue_auto() : m.refusal_card_sync_off()}
      </span>
    </p>
    {#if progress}
      <label>
        {m.decks_catalogue_loading({ cards: figure(progress.cards) })}
        {#if progress.fraction === null}
          <progress></progress>
        {:else}
          <progress value={progress.fraction}></progress>
        {/if}
      </label>
    {:else if failure}
      <Notice tone="warn">{m.decks_sync_failed({ problem: refusalText(failure) })}</Notice>
    {:else if hasAsked}
      <Notice tone="good">{m.decks_catalogue_current()}</Notice>
    {/if}
    <div class="row">
      {#if mayDownload}
        <Button icon={RefreshCw} disabled={isBusy} onclick={download}>
          {m.decks_catalogue_update()}
        </Button>
      {/if}
      <FileButton text={m.decks_catalogue_file()} disabled={isBusy} onfile={upload} />
    </div>
  {/if}
  <p class="small muted">{m.decks_catalogue_credit()}</p>
</section>

<style>
  progress {
    display: block;
    width: 100%;
  }
</style>
