<script lang="ts">
  import type { Icon } from '$lib/shared/ui/icon.ts';

  const { icon: Symbol, title, text }: { icon: Icon; title: string; text: string } = $props();
</script>

<div>
  <span><Symbol size={26} /></span>
  <h2>{title}</h2>
  <p class="muted">{text}</p>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 0.6rem 0.8rem;
  }

  span {
    display: flex;
    padding: 0.7rem;
    color: var(--amber);
    background: var(--sunken);
    border-radius: 50%;
  }

  h2 {
    font-size: 1.75rem;
  }

  p {
    grid-column: 1 / -1;
  }
</style>
