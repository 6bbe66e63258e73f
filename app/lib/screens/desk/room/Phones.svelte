<!-- @component Whether any phone has got through, and what to check if none has. -->
<script lang="ts">
  import { m } from '$lib/paraglide/messages.js';
  import { linkForPhones } from '$lib/shared/api/network.svelte.ts';
  import { regionalLocale } from '$lib/shared/text/locale.ts';
  import Notice from '$lib/shared/ui/Notice.svelte';
  import { getRoom } from './room.svelte.ts';

  /** The brief form points to the Links tab, which has the QR code and the checklist. */
  const { brief = false }: { brief?: boolean } = $props();

  const LOOPBACK = /^(localhost|127\.|\[::1])/;

  const room = getRoom();
  const phoneAt = $derived(room.value?.phoneAt);
  const address = $derived(new URL(linkForPhones('/')).host);
</script>

{#if phoneAt}
  <Notice tone="good">
    {m.phones_through({
      time: new Date(phoneAt).toLocaleTimeString(regionalLocale(), { timeStyle: 'short' }),
    })}
  </Notice>
{:else if room.value && brief}
  <Notice>{m.phones_none()} {m.desk_phones_help()}</Notice>
{:else if room.value}
  <Notice>
    <p>{m.phones_none()}</p>
    <details>
      <summary>{m.phones_check()}</summary>
      <ol>
        {#if LOOPBACK.test(address)}<li>{m.phones_check_offline()}</li>{/if}
        <li>{m.phones_check_wifi()}</li>
        <li>{m.phones_check_firewall()}</li>
        <li>{m.phones_check_guests()}</li>
        <li>{m.phones_check_address({ address })}</li>
      </ol>
    </details>
  </Notice>
{/if}

<style>
  summary {
    padding-block: 0.25rem;
    font-weight: 650;
  }

  ol {
    padding-left: 1.2rem;
  }

  li {
    margin-top: 0.35rem;
  }
</style>
