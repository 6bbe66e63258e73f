<script lang="ts">
  import { m } from '$lib/paraglide/messages.js';
  import { request } from '$lib/shared/api/client.ts';
  import { timeText } from '$lib/shared/decks/wording.ts';
  import Button from '$lib/shared/ui/Button.svelte';
  import Form from '$lib/shared/ui/Form.svelte';
  import { hydration } from '$lib/shared/ui/hydration.svelte.ts';
  import Notice from '$lib/shared/ui/Notice.svelte';
  import QrCode from '$lib/shared/ui/QrCode.svelte';
  import TextField from '$lib/shared/ui/TextField.svelte';
  import type { AddressStatus } from '$protocol/networks.ts';
  import { onMount } from 'svelte';

  const PATH = '/api/admin/address';
  const POLL_MS = 2_000;

  const { first }: { first: AddressStatus } = $props();

  let status = $derived(first);
  let typed = $state('');

  async function save(publicUrl: string | null): Promise<void> {
    status = await request<AddressStatus>('PUT', PATH, { publicUrl });
    typed = '';
  }

  async function awaitFirstRequest(): Promise<void> {
    const asked = status;
    if (!asked.publicUrl || asked.reachedAt || asked.isFixed) return;
    const answer = await request<AddressStatus>('GET', PATH).catch(() => asked);
    if (status === asked) status = answer;
  }

  onMount(() => {
    const timer = setInterval(awaitFirstRequest, POLL_MS);
    return () => clearInterval(timer);
  });
</script>

<section class="card stack" aria-label={m.admin_address()}>
  <h2>{m.admin_address()}</h2>
  {#if status.isFixed}
    {#if status.publicUrl}<p class="address">{status.publicUrl}</p>{/if}
    <p class="muted">{m.refusal_address_is_fixed()}</p>
  {:else if status.publicUrl}
    <div class="shown">
      <QrCode text={status.publicUrl} label={m.desk_qr_of({ label: m.admin_address() })} />
      <div class="stack">
        <a class="address" href={status.publicUrl} target="_blank">{status.publicUrl}</a>
        <p class="muted">{m.admin_address_shown()}</p>
      </div>
    </div>
    <div role="status">
      {#if !status.reachedAt}
        <Notice tone="warn">{m.admin_address_untried()}</Notice>
      {:else if hydration.done}
        <Notice tone="good">{m.admin_address_reached({ time: timeText(status.reachedAt) })}</Notice>
      {/if}
    </div>
    <Button onclick={() => save(null)}>{m.admin_address_remove()}</Button>
  {:else}
    <p class="muted">
      {status.wifiUrl ? m.admin_address_none({ url: status.wifiUrl }) : m.admin_address_offline()}
    </p>
    <Form submit={m.admin_address_save()} variant="secondary" onsubmit={() => save(typed)}>
      <TextField
        label={m.admin_address_field()}
        placeholder="https://cup.example"
        inputmode="url"
        autocapitalize="none"
        spellcheck={false}
        required
        bind:value={typed}
      />
    </Form>
    <details>
      <summary>{m.admin_tunnel()}</summary>
      <div class="stack">
        <p>{m.admin_tunnel_run()}</p>
        <code>cloudflared tunnel --url {status.localUrl}</code>
        <p>{m.admin_tunnel_paste()}</p>
      </div>
    </details>
  {/if}
</section>

<style>
  .shown {
    display: grid;
    grid-template-columns: 7.5rem minmax(0, 1fr);
    align-items: center;
    gap: 1rem;
  }

  .address {
    font-weight: 620;
    overflow-wrap: anywhere;
  }

  code {
    padding: 0.6rem 0.75rem;
    background: var(--sunken);
    border-radius: var(--radius);
    overflow-wrap: anywhere;
    user-select: all;
  }
</style>
