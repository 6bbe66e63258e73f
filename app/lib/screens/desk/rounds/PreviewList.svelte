<!-- @component Tables that are not yet posted, with the points or seeds that they are paired by. -->
<script lang="ts">
  import { m } from '$lib/paraglide/messages.js';
  import type { ComponentProps } from 'svelte';
  import PreviewTable from './PreviewTable.svelte';
  import type { Row } from './rows.ts';

  interface Props extends Omit<ComponentProps<typeof PreviewTable>, 'row'> {
    label: string;
    rows: Row[];
  }

  const { label, rows, ...table }: Props = $props();
</script>

<ul class="card flush divided" role="list" aria-label={label}>
  {#each rows as row (row.key)}
    <PreviewTable {row} {...table} />
  {:else}
    <li class="muted">{m.nobody_found()}</li>
  {/each}
</ul>

<style>
  li {
    padding: 1rem;
  }
</style>
