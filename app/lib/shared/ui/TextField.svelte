<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import Field from './Field.svelte';

  interface Props extends HTMLInputAttributes {
    label: string;
    hint?: string;
    value: string;
  }

  let { label, hint, value = $bindable(), ...rest }: Props = $props();
</script>

<Field {label} {hint}>
  {#snippet children(control)}<input {...rest} {...control} bind:value />{/snippet}
</Field>
