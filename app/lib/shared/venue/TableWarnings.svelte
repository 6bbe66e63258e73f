<!-- @component What is wrong with an event's tables, and the one tap that mends it. -->
<script lang="ts">
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/shared/ui/Button.svelte';
  import Notice from '$lib/shared/ui/Notice.svelte';
  import type { Overlap, TableCheck, TableRange } from '$protocol/walls.ts';
  import { tableCount, tableNumbers } from './tables.ts';

  const { check, onmove }: { check: TableCheck; onmove: (range: TableRange) => unknown } = $props();
  const { isShort, needed, overlaps, suggestion } = $derived(check);

  const textOf = ({ name, tables, isPassing }: Overlap): string =>
    (isPassing ? m.tables_overlap_passing : m.tables_overlap)({
      name: name ?? m.tables_another_event(),
      count: tableCount(tables),
      tables: tableNumbers(tables),
    });
</script>

{#if isShort || overlaps.length > 0}
  <Notice tone={suggestion ? 'bad' : 'warn'}>
    {#if isShort}<p>{m.tables_short({ count: needed })}</p>{/if}
    {#each overlaps as overlap, index (index)}<p>{textOf(overlap)}</p>{/each}
    {#if suggestion}
      <div class="row">
        <Button size="small" onclick={() => onmove(suggestion)}>
          {m.tables_use({ tables: tableNumbers([suggestion]) })}
        </Button>
      </div>
    {/if}
  </Notice>
{/if}

<style>
  .row {
    margin-top: 0.5rem;
  }
</style>
