<script lang="ts">
  import { m } from '$lib/paraglide/messages.js';
  import Megaphone from '@lucide/svelte/icons/megaphone';

  const { text }: { text: string } = $props();

  const LONG_TEXT = 140;
</script>

<p class={{ long: text.length > LONG_TEXT }} role="status">
  <Megaphone size="1.2em" aria-label={m.announcement()} /><span>{text}</span>
</p>

<style>
  p {
    display: grid;
    flex: none;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.5em;
    padding: 0.3em 0.5em;
    font-size: 1.2em;
    font-weight: 720;
    color: var(--on-amber);
    background: var(--amber);
    border-radius: 0.15em;
  }

  .long {
    font-size: 0.85em;
  }
</style>
