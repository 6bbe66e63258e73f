<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import { toasts } from './toasts.svelte.ts';
</script>

<div class="no-print" role="status">
  {#key toasts.current}
    {#if toasts.current}
      {const { text, tone } = $derived(toasts.current)}
      {const Icon = $derived(tone === 'bad' ? CircleAlert : CircleCheck)}
      <!-- A popover lies above an open dialog; older browsers make do with the z-index. -->
      <p class={tone} popover="manual" {@attach (element) => element.showPopover?.()}>
        <Icon size={20} />{text}
      </p>
    {/if}
  {/key}
</div>

<style>
  p {
    position: fixed;
    inset: 0.75rem 1rem auto;
    z-index: 40;
    display: flex;
    align-items: center;
    gap: 0.6rem;
    width: fit-content;
    max-width: min(34rem, 100% - 2rem);
    margin-inline: auto;
    padding: 0.75rem 1rem;
    font-weight: 560;
    color: #fff;
    background: #11603f;
    border: 1px solid rgb(255 255 255 / 0.25);
    border-radius: var(--radius);
    box-shadow: var(--shadow-high);
    pointer-events: none;
    animation: arrive 0.18s ease-out;
  }

  .bad {
    background: #a82a19;
  }

  @keyframes arrive {
    from {
      translate: 0 -1rem;
    }
  }
</style>
