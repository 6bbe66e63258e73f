<!-- @component A row of the Account's settings: a button, and what it does. -->
<script lang="ts">
  import Button from '$lib/ui/Button.svelte';
  import type { ComponentProps } from 'svelte';

  const { text, ...button }: { text: string } & ComponentProps<typeof Button> = $props();
  const id = $props.id();
</script>

<div>
  <Button {...button} aria-describedby={id} />
  <p {id} class="small muted">{text}</p>
</div>

<style>
  div {
    display: grid;
    align-items: center;
    gap: 0.4rem 1rem;
  }

  @media (width >= 40rem) {
    div {
      grid-template-columns: 17rem minmax(0, 1fr);
    }
  }
</style>
