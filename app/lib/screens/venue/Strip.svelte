<!-- @component The foot of a wall: whose room this is, and the way in for those who come late. -->
<script lang="ts">
  import { m } from '$lib/paraglide/messages.js';
  import QrCode from '$lib/shared/ui/QrCode.svelte';
  import BrandMark from '$lib/shared/venue/BrandMark.svelte';
  import { wifiCode } from '$lib/shared/venue/networks.ts';
  import { needsWifi, shortAddress } from '$lib/shared/venue/way-in.ts';
  import WifiFacts from '$lib/shared/venue/WifiFacts.svelte';
  import type { Brand, Wifi } from '$protocol/venues.ts';

  interface Props {
    brand: Brand | null;
    wifi: Wifi | null;
    /** Phones have a way in: by this code, or with `true` by each event's own. */
    code: string | boolean;
  }

  const { brand, wifi, code }: Props = $props();

  const isLocal = $derived(needsWifi());
  const network = $derived(isLocal ? wifi : null);
</script>

{#if brand || code || network}
  <div class="strip">
    <div class="store">
      {#if brand}<BrandMark {brand} />{/if}
    </div>
    {#if network}
      <div class="step">
        <div class="code"><QrCode text={wifiCode(network)} label={m.way_in_wifi_code()} /></div>
        <p>
          <strong class="call">1 · {m.way_in_join_wifi()}</strong><br />
          <WifiFacts wifi={network} />
        </p>
      </div>
    {:else if isLocal && code}
      <p><strong class="call">1 · {m.way_in_join_our_wifi()}</strong></p>
    {/if}
    {#if code}
      <p>
        <strong class="call">
          {isLocal ? '2 · ' : ''}{code === true ? m.way_in_scan_yours() : m.way_in_scan()}
        </strong>
        {#if network}<br />{/if}
        <span class="muted">{m.way_in_or_open()}</span>
        <strong>{shortAddress()}</strong>
        {#if network}<br />{/if}
        {#if code === true}
          <span class="muted">{m.way_in_type_its_code()}</span>
        {:else}
          <span class="muted">{m.way_in_code()}</span> <strong>{code}</strong>
        {/if}
      </p>
    {/if}
  </div>
{/if}

<style>
  .strip {
    display: flex;
    flex: none;
    align-items: center;
    gap: 2em;
    font-size: 0.65em;
  }

  .store {
    flex: 1;
    min-width: 0;
    font-size: 1.15em;
  }

  .step {
    display: flex;
    align-items: center;
    gap: 0.6em;
    max-width: 40%;
    overflow-wrap: anywhere;
  }

  .code {
    flex: none;
    width: 4.6em;
  }

  .call {
    margin-right: 0.3em;
    color: var(--amber);
  }
</style>
