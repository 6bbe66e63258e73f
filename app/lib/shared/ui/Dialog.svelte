<!-- @component A modal that is open for as long as it is rendered; a sheet on a phone. -->
<script lang="ts">
  import { DISMISSAL } from '$lib/shared/api/withdrawal.ts';
  import { m } from '$lib/paraglide/messages.js';
  import X from '@lucide/svelte/icons/x';
  import { setContext, untrack, type Snippet } from 'svelte';
  import Button from './Button.svelte';
  import { raiseToast } from './toasts.svelte.ts';

  interface Props {
    title: string;
    onclose: () => void;
    /** It asks a question, and ends in a Cancel button. */
    cancel?: boolean;
    /** Closing it does not withdraw a command that still waits for the server. */
    keepsSending?: boolean;
    children: Snippet;
  }

  const { title, onclose, cancel = false, keepsSending = false, children }: Props = $props();
  const id = $props.id();

  let dismissal = new AbortController();
  setContext(DISMISSAL, () => (keepsSending ? undefined : dismissal.signal));

  function dismiss(): void {
    onclose();
    dismissal.abort();
    dismissal = new AbortController();
  }

  function open(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement;
    dialog.showModal();
    untrack(raiseToast);
    // The browser returns the focus when a dialog closes, but not when it is removed.
    return () => queueMicrotask(() => opener instanceof HTMLElement && opener.focus());
  }
</script>

<dialog aria-labelledby={id} closedby="any" onclose={dismiss} {@attach open}>
  <h2 {id}>{title}</h2>
  <div class="stack">
    {@render children()}
    {#if cancel}<Button variant="ghost" onclick={dismiss}>{m.cancel()}</Button>{/if}
  </div>
  <div class="close">
    <Button variant="ghost" icon={X} aria-label={m.close()} onclick={dismiss} />
  </div>
</dialog>

<style>
  dialog {
    width: var(--dialog-width, 30rem);
    max-width: 100%;
    max-height: 92dvh;
    margin: auto;
    padding: 1.25rem;
    overscroll-behavior: contain;
    color: var(--ink);
    background: var(--surface);
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    box-shadow: var(--shadow-high);
    animation: arrive 0.16s ease-out;
  }

  dialog::backdrop {
    background: rgb(4 18 13 / 0.62);
  }

  h2 {
    margin: 0 2.5rem 1rem 0;
  }

  .close {
    position: absolute;
    inset: 0.65rem 0.5rem auto auto;
  }

  @media (width < 32rem) {
    dialog {
      width: 100%;
      margin-bottom: 0;
      border-radius: var(--radius-large) var(--radius-large) 0 0;
    }
  }

  /* A transform would move the guard against a double tap along with the sheet, and clip it. */
  @keyframes arrive {
    from {
      inset-block: 1.5rem -1.5rem;
    }
  }
</style>
