<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import Field from './Field.svelte';

  interface Props extends HTMLInputAttributes {
    label: string;
    hint?: string;
    /** The value is null while the field is empty. */
    value: number | null;
  }

  let { label, hint, value = $bindable(), ...rest }: Props = $props();
</script>

<Field {label} {hint}>
  {#snippet children(control)}
    <input type="number" inputmode="numeric" {...rest} {...control} bind:value />
  {/snippet}
</Field>
