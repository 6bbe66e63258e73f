<!-- @component The check-in code on a venue screen, sized by the font. -->
<script lang="ts">
  import { m } from '$lib/paraglide/messages.js';

  const { code }: { code: string | null | undefined } = $props();
</script>

{#if code}
  <section aria-label={m.door_code()}>
    <span>{m.door_wall()}</span>
    <strong>{code.toUpperCase()}</strong>
  </section>
{/if}

<style>
  section {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.8em;
    padding: 0.2em 0.7em;
    color: var(--on-amber);
    background: var(--amber);
    border-radius: 0.35em;
  }

  span {
    font-weight: 650;
    line-height: 1.15;
  }

  strong {
    font-size: 1.9em;
    font-weight: 800;
    letter-spacing: 0.08em;
  }
</style>
