<!-- @component The latest slips, and every one that needs a second look until it is put away. -->
<script lang="ts">
  import { m } from '$lib/paraglide/messages.js';
  import Badge from '$lib/shared/ui/Badge.svelte';
  import Button from '$lib/shared/ui/Button.svelte';
  import X from '@lucide/svelte/icons/x';
  import type { Slip } from './slips.svelte.ts';

  const { slips, onremove }: { slips: Slip[]; onremove: (slip: Slip) => void } = $props();
</script>

<ul class="divided" role="list" aria-label={m.floor_entry_list()} hidden={slips.length === 0}>
  {#each slips as slip (slip)}
    {const { table, text, isSaved, problem, replaced } = $derived(slip)}
    {const place = $derived(table ? m.table_n({ table }) : text)}
    <li>
      <div>
        {#if table}<strong>{place}:</strong>{/if}
        {text}
        {#if problem}
          <p class="small" style:color="var(--bad)">{problem}</p>
        {:else if replaced}
          <p class="small" style:color="var(--warn)">
            {m.floor_entry_replaced({ result: replaced })}
          </p>
        {/if}
      </div>
      {#if problem}
        <Badge tone="bad">{m.floor_entry_failed()}</Badge>
      {:else if isSaved}
        <Badge tone="good">{m.floor_entry_saved()}</Badge>
      {:else}
        <Badge>{m.floor_entry_saving()}</Badge>
      {/if}
      {#if problem || (replaced && isSaved)}
        <Button
          size="small"
          variant="ghost"
          icon={X}
          aria-label="{m.close()}: {place}"
          onclick={() => onremove(slip)}
        />
      {/if}
    </li>
  {/each}
</ul>

<style>
  li {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    padding-block: 0.35rem;
  }

  div {
    flex: 1;
    min-width: 0;
  }
</style>
