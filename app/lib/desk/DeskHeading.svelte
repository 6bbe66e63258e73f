<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/ui/Button.svelte';
  import Layers from '@lucide/svelte/icons/layers';
  import Presentation from '@lucide/svelte/icons/presentation';
  import Printer from '@lucide/svelte/icons/printer';
  import Smartphone from '@lucide/svelte/icons/smartphone';
  import { getDesk } from './desk.svelte.ts';

  const live = getTournament();
  const desk = getDesk();
</script>

<div class="row spread">
  <h1>{live.view.settings.name}</h1>
  <div class="row no-print">
    {#if live.view.settings.mode === 'live'}
      <Button
        class="venue"
        size="small"
        icon={Presentation}
        href={desk.facts.venuePath}
        target="_blank"
      >
        {m.desk_venue_screen()}
      </Button>
    {/if}
    <Button size="small" icon={Layers} href="/t/{live.id}/decks?show=all">{m.decks_title()}</Button>
    <Button size="small" icon={Printer} href="/t/{live.id}/print">{m.print()}</Button>
    <Button size="small" icon={Smartphone} href="/t/{live.id}">
      {live.viewer.participant ? m.desk_my_page() : m.desk_players_page()}
    </Button>
  </div>
</div>

<style>
  h1 {
    flex: 1 1 9rem;
    min-width: 0;
    font-size: clamp(1.5rem, 1.2rem + 1.2vw, 2.1rem);
  }

  /* No phone drives the projector, and the Links tab has the address. */
  @media (width < 32rem) {
    .row :global(.button.venue) {
      display: none;
    }
  }
</style>
