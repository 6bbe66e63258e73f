<!-- @component The way in, side by side and sized by the font: the Wi-Fi, then the event. -->
<script lang="ts">
  import { m } from '$lib/paraglide/messages.js';
  import { linkForPhones } from '$lib/shared/api/network.svelte.ts';
  import QrCode from '$lib/shared/ui/QrCode.svelte';
  import type { WayIn } from '$protocol/venues.ts';
  import { wifiCode } from './networks.ts';
  import { needsWifi, shortAddress } from './way-in.ts';
  import WifiFacts from './WifiFacts.svelte';

  interface Props {
    sharePath: string;
    wayIn: WayIn | null;
    isSignUpOpen: boolean;
  }

  const { sharePath, wayIn, isSignUpOpen }: Props = $props();

  const isLocal = $derived(needsWifi());
  const wifi = $derived(isLocal ? wayIn?.wifi : null);
</script>

<ol class={{ both: wifi }} role="list" aria-label={m.way_in()}>
  {#if wifi}
    <li>
      <QrCode text={wifiCode(wifi)} label={m.way_in_wifi_code()} />
      <p class="call"><span class="number">1</span>{m.way_in_join_wifi()}</p>
      <p class="small-print"><WifiFacts {wifi} /></p>
    </li>
  {/if}
  <li>
    <QrCode text={linkForPhones(sharePath)} label={m.qr_to_tournament()} />
    <p class="call">
      {#if wifi}<span class="number">2</span>{/if}
      {isSignUpOpen ? m.venue_scan_to_join() : m.venue_scan_to_follow()}
    </p>
    {#if wayIn?.code}
      <p class="small-print">
        <span class="muted">{m.way_in_or_open()}</span>
        <strong>{shortAddress()}</strong><br />
        <span class="muted">{m.way_in_code()}</span>
        <strong class="code">{wayIn.code}</strong>
      </p>
    {:else}
      <p class="small-print muted">{m.venue_scan_hint()}</p>
    {/if}
    {#if isLocal && !wifi}<p class="small-print first">{m.way_in_wifi_first()}</p>{/if}
  </li>
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: 14.5em;
    gap: 0.5em;
    text-align: center;
  }

  /* The codes stand well apart, so that a camera takes the one that it is aimed at. */
  .both {
    grid-template-columns: 11em 11em;
    gap: 1.8em;
  }

  .call {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.35em;
    margin-block: 0.35em 0.2em;
    font-size: 1.35em;
    font-stretch: 70%;
    font-weight: 800;
    line-height: 1.1;
    color: var(--call, var(--amber));
  }

  .both .call {
    font-size: 1.15em;
  }

  .number {
    flex: none;
    width: 1.2em;
    line-height: 1.1;
    border: 0.06em solid;
    border-radius: 50%;
  }

  .small-print {
    font-size: 0.8em;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }

  .first {
    margin-top: 0.4em;
    font-weight: 700;
    color: var(--call, var(--amber));
  }

  .code {
    font-size: 1.25em;
    letter-spacing: 0.05em;
    white-space: nowrap;
  }
</style>
