<script lang="ts">
  import Search from '@lucide/svelte/icons/search';

  let { label, value = $bindable() }: { label: string; value: string } = $props();
</script>

<label class="no-print">
  <Search size={18} />
  <input type="search" aria-label={label} placeholder={label} autocomplete="off" bind:value />
</label>

<style>
  label {
    position: relative;
    display: flex;
    align-items: center;
  }

  label :global(svg) {
    position: absolute;
    left: 0.75rem;
    color: var(--muted);
  }

  input {
    padding-left: 2.4rem;
  }
</style>
