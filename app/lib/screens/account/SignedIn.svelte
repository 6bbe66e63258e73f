<!-- @component What goes with an Account to every page: its unsaved recovery code, and its pushes. -->
<script lang="ts">
  import { page } from '$app/state';
  import { m } from '$lib/paraglide/messages.js';
  import { pushDevice } from '$lib/shared/push/device.svelte.ts';
  import Button from '$lib/shared/ui/Button.svelte';
  import type { Me } from '$protocol/answers.ts';
  import { onMount } from 'svelte';
  import RecoveryCode from './RecoveryCode.svelte';
  import { holdCode, recallCode, unsaved } from './unsaved-code.svelte.ts';

  const me: Me = $derived(page.data.me);
  // The recovery code starts folded on a Tournament's page, where somebody wants to join and others
  // look over their shoulder.
  let folded = $derived(page.url.pathname.startsWith('/t/'));

  onMount(recallCode);
  // `me` is loaded anew after each sign-in, and a new language reloads the page.
  $effect(() => void pushDevice.renew(me.pushKey));
</script>

{#if unsaved.code}
  <div class="page no-print">
    {#if folded}
      <div class="reminder small">
        <p>{m.recovery_reminder()}</p>
        <Button size="small" onclick={() => (folded = false)}>{m.recovery_show()}</Button>
      </div>
    {:else}
      <section class="card stack" aria-label={m.recovery_title()}>
        <h2>{m.recovery_title()}</h2>
        <RecoveryCode code={unsaved.code} ondone={() => holdCode(null)} />
      </section>
    {/if}
  </div>
{/if}

<style>
  .page {
    padding-block: 0.85rem 0;
  }

  .reminder {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.75rem;
    padding: 0.4rem 0.4rem 0.4rem 0.85rem;
    background: var(--warn-soft);
    border-radius: var(--radius);
  }

  section {
    --gap: 0.75rem;
    border-color: var(--amber);
  }
</style>
