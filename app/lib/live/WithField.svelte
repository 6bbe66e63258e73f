<!-- @component For what shows more than the player's own table. A hall's phone fetches the field for it. -->
<script lang="ts">
  import { m } from '$lib/paraglide/messages.js';
  import Lazy from '$lib/shared/ui/Lazy.svelte';
  import { onMount, type Snippet } from 'svelte';
  import { withRankings } from './subscription.ts';
  import { getTournament } from './tournament.svelte.ts';

  interface Props {
    /** Without `ranks`, the children may read no standings, places or brackets. */
    ranks?: boolean;
    children: Snippet;
  }

  const { ranks = true, children }: Props = $props();

  const live = getTournament();
  onMount(() => live.subscribe({ field: true }));
</script>

{#if live.hasField && ranks}
  <Lazy load={withRankings} props={{ children }} asked />
{:else if live.hasField}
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
