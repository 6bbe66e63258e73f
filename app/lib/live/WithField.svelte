<!-- @component For what shows more than the player's own table. A hall's phone fetches the field for it. -->
<script lang="ts">
  import { m } from '$lib/paraglide/messages.js';
  import { onMount, type Snippet } from 'svelte';
  import { getTournament } from './tournament.svelte.ts';

  const { children }: { children: Snippet } = $props();

  const live = getTournament();
  onMount(() => live.subscribe({ field: true }));
</script>

{#if live.hasField}
  {@render children()}
{:else}
  <p class="card muted" role="status">
    {live.connection === 'offline' ? m.field_offline() : m.field_loading()}
  </p>
{/if}

<style>
  /* A field that comes at once is not worth a flash of text. */
  p {
    animation: arrive 0.2s 0.4s backwards;
  }

  @keyframes arrive {
    from {
      opacity: 0;
    }
  }
</style>
