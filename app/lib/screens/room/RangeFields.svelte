<script lang="ts">
  import { m } from '$lib/paraglide/messages.js';
  import NumberField from '$lib/shared/ui/NumberField.svelte';
  import { LIMITS } from '$protocol/limits.ts';

  interface Props {
    firstTable: number | null;
    lastTable: number | null;
    /** Otherwise both fields may stay empty, but not just one. */
    required?: boolean;
  }

  let { firstTable = $bindable(), lastTable = $bindable(), required = false }: Props = $props();

  const isNeeded = $derived(required || firstTable !== null || lastTable !== null);
</script>

<div>
  <NumberField
    label={m.tables_first()}
    min="1"
    max={LIMITS.firstTable}
    required={isNeeded}
    bind:value={firstTable}
  />
  <NumberField
    label={m.tables_last()}
    min={firstTable ?? 1}
    required={isNeeded}
    bind:value={lastTable}
  />
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 1rem;
  }
</style>
