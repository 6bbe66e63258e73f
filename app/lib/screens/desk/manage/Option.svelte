<!-- @component A rare step with what it does, and a question before it is taken. -->
<script lang="ts">
  import Choice from '$lib/shared/ui/Choice.svelte';
  import Confirm from '$lib/shared/ui/Confirm.svelte';
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    text: string;
    danger?: boolean;
    onconfirm: () => unknown;
    /** The children are whatever else the confirmation shows or asks. */
    children?: Snippet;
  }

  const { label, text, danger = false, onconfirm, children }: Props = $props();

  let isAsking = $state(false);
</script>

<Choice {text} variant={danger ? 'danger' : 'secondary'} onclick={() => (isAsking = true)}>
  {label}
</Choice>

{#if isAsking}
  <Confirm title={label} confirm={label} {danger} {onconfirm} onclose={() => (isAsking = false)}>
    <p>{text}</p>
    {@render children?.()}
  </Confirm>
{/if}
