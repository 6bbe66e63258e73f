<!-- @component A button and what it does: side by side where there is room. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Button from './Button.svelte';

  const { text, ...button }: { text: string } & ComponentProps<typeof Button> = $props();
  const id = $props.id();
</script>

<div class="choice">
  <Button {...button} aria-describedby={id} />
  <p {id} class="small muted">{text}</p>
</div>

<style>
  .choice {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3rem 1rem;
  }

  .choice > :global(.button) {
    flex: 1 1 17rem;
    min-width: 0;
    overflow-wrap: anywhere;
  }

  p {
    flex: 1000 1 16rem;
  }
</style>
