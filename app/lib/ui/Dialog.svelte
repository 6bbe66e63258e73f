<!-- @component A modal that is open for as long as it is rendered; a sheet on a phone. -->
<script lang="ts">
  import { m } from '$lib/paraglide/messages.js';
  import X from '@lucide/svelte/icons/x';
  import { untrack, type Snippet } from 'svelte';
  import Button from './Button.svelte';
  import { raiseToast } from './toasts.svelte.ts';

  interface Props {
    title: string;
    onclose: () => void;
    children: Snippet;
  }

  const { title, onclose, children }: Props = $props();
  const id = $props.id();

  function open(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement;
    dialog.showModal();
    untrack(raiseToast);
    // The browser returns the focus when a dialog closes, but not when it is removed.
    return () => queueMicrotask(() => opener instanceof HTMLElement && opener.focus());
  }
</script>

<dialog aria-labelledby={id} closedby="any" {onclose} {@attach open}>
  <h2 {id}>{title}</h2>
  <div class="stack">{@render children()}</div>
  <div class="close">
    <Button variant="ghost" icon={X} aria-label={m.close()} onclick={onclose} />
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

  @keyframes arrive {
    from {
      translate: 0 1.5rem;
    }
  }
</style>
