<script lang="ts">
  import type { Fact } from './event-facts.ts';

  const { facts }: { facts: Fact[] } = $props();
</script>

<dl>
  {#each facts as { label, text, href } (label)}
    <dt class="eyebrow">{label}</dt>
    <dd>
      {#if href}<a {href}>{text}</a>{:else}{text}{/if}
    </dd>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: baseline;
    gap: 0.4rem 1rem;
  }
</style>
