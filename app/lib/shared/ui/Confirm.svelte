<!-- @component Asks before a step that is hard to undo, and closes once it has succeeded. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Dialog from './Dialog.svelte';
  import Form from './Form.svelte';

  interface Props {
    title: string;
    /** `confirm` is the confirming button's text. */
    confirm: string;
    danger?: boolean;
    onconfirm: () => unknown;
    onclose: () => void;
    children: Snippet;
  }

  const { title, confirm, danger = false, onconfirm, onclose, children }: Props = $props();

  async function onsubmit(): Promise<void> {
    await onconfirm();
    onclose();
  }
</script>

<Dialog {title} {onclose} cancel>
  <Form submit={confirm} variant={danger ? 'danger' : 'primary'} {onsubmit} {children} />
</Dialog>
