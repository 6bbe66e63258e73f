<script lang="ts" generics="Value">
  import Field from './Field.svelte';

  interface Props {
    label: string;
    hint?: string;
    options: readonly Value[];
    textOf: (value: Value) => string;
    value: Value;
    disabled?: boolean;
  }

  let { label, hint, options, textOf, value = $bindable(), disabled = false }: Props = $props();
</script>

<Field {label} {hint}>
  {#snippet children(control)}
    <select {...control} {disabled} bind:value>
      {#each options as option (option)}<option value={option}>{textOf(option)}</option>{/each}
    </select>
  {/snippet}
</Field>

<style>
  select:disabled {
    color: var(--muted);
    background: var(--sunken);
  }
</style>
