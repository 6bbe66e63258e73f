<!--
@component Offers pushes until they are on or declined. The browser asks only after a tap. A Guest
has no account settings, and turns them off here.
-->
<script lang="ts">
  import { page } from '$app/state';
  import { guestPushKey, keep, recall } from '$lib/shared/storage.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/shared/ui/Button.svelte';
  import { toast } from '$lib/shared/ui/toasts.svelte.ts';
  import Bell from '@lucide/svelte/icons/bell';
  import BellOff from '@lucide/svelte/icons/bell-off';
  import { obstacleTexts, pushDevice } from './device.svelte.ts';

  const KEY = 'push-offer-declined';

  let declined = $state(recall(KEY) === true);
  const status = $derived(pushDevice.state);
  const isGuest = $derived(!page.data.me.account);

  // An Account's subscription is renewed on every page, and a Guest's only here.
  $effect(() => {
    if (isGuest) void pushDevice.renew(page.data.me.pushKey);
  });
  $effect(() => {
    if (isGuest && status === 'on') keep(guestPushKey(page.params.id!), true);
  });

  function decline(): void {
    keep(KEY, true);
    declined = true;
  }

  async function accept(): Promise<void> {
    await pushDevice.turnOn(page.data.me.pushKey);
    if (status === 'on' && !isGuest) toast(m.push_device_on());
  }
</script>

{#if isGuest && status === 'on'}
  <section class="card stack no-print" aria-label={m.push_title()}>
    <p class="small" role="status">{m.push_device_on()}</p>
    <div class="row">
      <Button size="small" icon={BellOff} onclick={() => pushDevice.turnOff()}>
        {m.push_turn_off()}
      </Button>
    </div>
  </section>
{:else if !declined && (status === 'off' || status === 'insecure' || status === 'install-first')}
  <section class="card stack no-print" aria-label={m.push_title()}>
    <p class="small">{status === 'off' ? m.push_offer() : obstacleTexts[status]()}</p>
    <div class="row">
      {#if status === 'off'}
        <Button size="small" icon={Bell} onclick={accept}>{m.push_offer_yes()}</Button>
        <Button size="small" variant="ghost" onclick={decline}>{m.push_offer_no()}</Button>
      {:else}
        <Button size="small" onclick={decline}>{m.close()}</Button>
      {/if}
    </div>
  </section>
{/if}

<style>
  section {
    --gap: 0.6rem;
    padding: 0.85rem 1rem;
  }
</style>
