<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/ui/Button.svelte';
  import Lazy from '$lib/ui/Lazy.svelte';
  import ClipboardList from '@lucide/svelte/icons/clipboard-list';

  const live = getTournament();
</script>

<div class="heading">
  <h1>{live.view.settings.name}</h1>
  {#if live.viewer.organizer}
    <Button size="small" icon={ClipboardList} href="/t/{live.id}/desk">{m.open_desk()}</Button>
  {:else if live.viewer.judge}
    <Button size="small" icon={ClipboardList} href="/t/{live.id}/judge">{m.open_judging()}</Button>
  {/if}
</div>

{#if live.viewer.handoverOffered}
  <div class="offer"><Lazy load={() => import('$lib/desk/HandoverOffer.svelte')} /></div>
{/if}

<style>
  .heading,
  .offer {
    grid-column: 1 / -1;
  }

  .heading {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.5rem;
  }

  h1 {
    font-size: clamp(1.4rem, 1rem + 2vw, 2.5rem);
  }
</style>
