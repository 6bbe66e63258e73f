<script lang="ts">
  import { m } from '$lib/paraglide/messages.js';
  import WifiOff from '@lucide/svelte/icons/wifi-off';

  const { offline }: { offline: boolean } = $props();
</script>

<div class="no-print" role="status">
  {#if offline}
    <p><WifiOff size="1.15em" />{isSecureContext ? m.offline() : m.offline_keep_open()}</p>
  {/if}
</div>

<style>
  div {
    position: fixed;
    inset: 0 0 auto;
    z-index: 30;
  }

  p {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.5em;
    min-height: 3.25rem;
    padding: 0.3em 1em;
    font-size: max(1rem, 2.6vmin);
    font-weight: 650;
    color: #fff;
    background: #a82a19;
    /* A socket that is back at once is not worth a flash of red. */
    animation: arrive 0.2s 0.7s backwards;
  }

  @keyframes arrive {
    from {
      translate: 0 -100%;
    }
  }
</style>
