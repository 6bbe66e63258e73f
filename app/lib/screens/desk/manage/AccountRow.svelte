<script lang="ts">
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/shared/ui/Button.svelte';

  const { name, onremove }: { name: string; onremove?: () => unknown } = $props();
</script>

<li class="row spread">
  <strong>{name}</strong>
  {#if onremove}
    <Button size="small" aria-label={m.desk_remove_name({ name })} onclick={onremove}>
      {m.desk_remove_short()}
    </Button>
  {/if}
</li>

<style>
  li {
    min-height: var(--tap);
  }
</style>
