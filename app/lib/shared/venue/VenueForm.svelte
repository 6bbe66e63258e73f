<!-- @component The signed-in Account's store: how it looks, and its Wi-Fi. -->
<script lang="ts">
  import { m } from '$lib/paraglide/messages.js';
  import { request, RequestFailed } from '$lib/shared/api/client.ts';
  import Button from '$lib/shared/ui/Button.svelte';
  import Field from '$lib/shared/ui/Field.svelte';
  import FileButton from '$lib/shared/ui/FileButton.svelte';
  import Form from '$lib/shared/ui/Form.svelte';
  import TextField from '$lib/shared/ui/TextField.svelte';
  import { toast } from '$lib/shared/ui/toasts.svelte.ts';
  import { LIMITS } from '$protocol/limits.ts';
  import { VENUE_LIMITS, type OwnVenue } from '$protocol/venues.ts';
  import { untrack } from 'svelte';
  import BrandMark from './BrandMark.svelte';
  import { logoFrom } from './logo-file.ts';

  const { first, onsaved }: { first: OwnVenue; onsaved?: () => unknown } = $props();

  const PATH = '/api/me/venue';
  const FELT = '#0d3b2c';

  let saved = $state.raw(untrack(() => first));
  let draft = $state(
    untrack(() => ({ name: first.name, colour: first.colour, network: first.wifi?.name ?? '' })),
  );
  /** The stored password is never read back. It stays until one is typed, or the name changes. */
  let password = $state('');
  const keepsPassword = $derived(saved.wifi?.hasPassword && saved.wifi.name === draft.network);
  const brand = $derived({ ...draft, logoPath: saved.logoPath });

  async function save(): Promise<void> {
    const { name, colour, network } = draft;
    if (password && !network) throw new RequestFailed(m.store_wifi_name_missing());
    if (new Blob([network]).size > VENUE_LIMITS.wifiNameBytes)
      throw new RequestFailed(m.store_wifi_name_too_long());
    const typed = password || !keepsPassword ? { password } : {};
    const wifi = network ? { name: network, ...typed } : null;
    saved = await request<OwnVenue>('PATCH', PATH, { name, colour, wifi });
    password = '';
    await onsaved?.();
    toast(m.store_saved());
  }

  async function setLogo(file?: File): Promise<void> {
    const png = file && (await logoFrom(file));
    saved = await request<OwnVenue>(png ? 'PUT' : 'DELETE', `${PATH}/logo`, png);
  }

  const verbatim = { autocomplete: 'off', autocapitalize: 'none', spellcheck: false } as const;
</script>

<Form submit={m.store_save()} variant="secondary" onsubmit={save}>
  <TextField
    label={m.store_wifi_name()}
    hint={m.store_wifi_name_hint()}
    maxlength={VENUE_LIMITS.wifiNameBytes}
    {...verbatim}
    bind:value={draft.network}
  />
  <TextField
    label={m.store_wifi_password()}
    hint={m.store_wifi_password_hint()}
    placeholder={keepsPassword ? m.store_wifi_password_kept() : m.store_wifi_password_none()}
    maxlength={VENUE_LIMITS.wifiPasswordLength}
    {...verbatim}
    bind:value={password}
  />
  <TextField
    label={m.store_name()}
    hint={m.store_name_hint()}
    maxlength={LIMITS.nameLength}
    bind:value={draft.name}
  />
  <Field label={m.store_colour()}>
    {#snippet children(control)}
      <div class="row">
        <input
          type="color"
          {...control}
          bind:value={() => draft.colour ?? FELT, (colour) => (draft.colour = colour)}
        />
        {#if draft.colour}
          <Button size="small" variant="ghost" onclick={() => (draft.colour = null)}>
            {m.store_no_colour()}
          </Button>
        {/if}
      </div>
    {/snippet}
  </Field>
  <div class="row">
    <FileButton size="small" text={m.store_choose_logo()} onfile={setLogo} />
    {#if saved.logoPath}
      <Button size="small" variant="ghost" onclick={() => setLogo()}>
        {m.store_remove_logo()}
      </Button>
    {/if}
  </div>
  {#if brand.name || brand.colour || brand.logoPath}<p><BrandMark {brand} /></p>{/if}
</Form>

<style>
  [type='color'] {
    width: 5rem;
    padding: 0.25rem;
    cursor: pointer;
  }

  p {
    font-size: 1.4rem;
  }
</style>
