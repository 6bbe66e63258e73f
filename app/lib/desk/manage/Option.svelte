<!-- @component A rare step with what it does, and a question before it is taken. -->
<script lang="ts">
  import Button from '$lib/ui/Button.svelte';
  import Confirm from '$lib/ui/Confirm.svelte';
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    text: string;
    danger?: boolean;
    onconfirm: () => unknown;
    /** What else the question shows or asks. */
    children?: Snippet;
  }

  const { label, text, danger = false, onconfirm, children }: Props = $props();

  let isAsking = $state(false);
</script>

<div class="row spread">
  <p class="small muted">{text}</p>
  <Button variant={danger ? 'danger' : 'secondary'} onclick={() => (isAsking = true)}>
    {label}
  </Button>
</div>

{#if isAsking}
  <Confirm title={label} confirm={label} {danger} {onconfirm} onclose={() => (isAsking = false)}>
    <p>{text}</p>
    {@render children?.()}
  </Confirm>
{/if}

<style>
  .row {
    --gap: 0.4rem 1rem;
  }

  .muted {
    flex: 1 1 16rem;
  }
</style>
