<!-- @component Table numbers, each a shortcut to its table. -->
<script lang="ts">
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/shared/ui/Button.svelte';

  interface Props {
    label: string;
    tables: number[];
    disputed?: boolean;
    onopen: (table: number) => void;
  }

  const { label, tables, disputed = false, onopen }: Props = $props();

  const SHOWN = 12;

  const labelOf = $derived(disputed ? m.desk_dispute_at : m.table_n);
</script>

<div class="row" role="group" aria-label={label}>
  {#each tables.slice(0, SHOWN) as table (table)}
    <Button
      variant={disputed ? 'danger' : 'secondary'}
      aria-label={labelOf({ table })}
      onclick={() => onopen(table)}
    >
      <span class="numeral">{table}</span>
    </Button>
  {/each}
  {#if tables.length > SHOWN}
    <span class="small muted">{m.desk_more({ count: tables.length - SHOWN })}</span>
  {/if}
</div>

<style>
  .row {
    --gap: 0.4rem;
  }

  .row > :global(.button) {
    min-width: var(--tap);
    padding-inline: 0.5rem;
    font-size: 1.35rem;
  }

  .row > :global(.button.secondary) {
    color: var(--amber);
  }
</style>
