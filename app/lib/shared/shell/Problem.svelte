<script lang="ts">
  import Flaps from '$lib/shared/ui/Flaps.svelte';
  import type { Snippet } from 'svelte';
  import Title from './Title.svelte';

  interface Props {
    status?: number;
    title: string;
    text: string;
    children: Snippet;
  }

  const { status, title, text, children }: Props = $props();
</script>

<Title text={title} />

<div class="page narrow stack">
  {#if status}<div class="status"><Flaps text={String(status)} /></div>{/if}
  <h1>{title}</h1>
  <p class="muted">{text}</p>
  <div class="row">{@render children()}</div>
</div>

<style>
  .page {
    align-items: center;
    padding-top: 12vh;
    text-align: center;
  }

  .status {
    font-size: 5rem;
  }

  .row {
    justify-content: center;
  }
</style>
