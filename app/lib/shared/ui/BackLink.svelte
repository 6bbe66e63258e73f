<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';

  const { href, text }: { href: string; text: string } = $props();
</script>

<a class="no-print" {href}><ChevronLeft size={18} /><span class="truncate">{text}</span></a>

<style>
  a {
    display: flex;
    align-items: center;
    align-self: start;
    max-width: 100%;
    margin: -0.75rem 0 -0.75rem -0.25rem;
    padding-block: 0.5rem;
    font-weight: 600;
    text-decoration: none;
  }
</style>
