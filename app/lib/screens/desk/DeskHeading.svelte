<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/shared/ui/Button.svelte';
  import PageHeading from '$lib/shared/ui/PageHeading.svelte';
  import Layers from '@lucide/svelte/icons/layers';
  import Presentation from '@lucide/svelte/icons/presentation';
  import Printer from '@lucide/svelte/icons/printer';
  import Smartphone from '@lucide/svelte/icons/smartphone';
  import { getDesk } from './desk.svelte.ts';

  const live = getTournament();
  const desk = getDesk();
</script>

<PageHeading title={live.view.settings.name}>
  {#if live.view.settings.mode === 'live'}
    <span class="venue">
      <Button size="small" icon={Presentation} href={desk.facts.venuePath} target="_blank">
        {m.desk_venue_screen()}
      </Button>
    </span>
  {/if}
  {#if live.participants.length > 0}
    <Button size="small" icon={Layers} href="/t/{live.id}/decks?show=all">{m.decks_title()}</Button>
    <Button size="small" icon={Printer} href="/t/{live.id}/print">{m.print()}</Button>
  {/if}
  <Button size="small" icon={Smartphone} href="/t/{live.id}">
    {live.viewer.participant ? m.desk_my_page() : m.desk_players_page()}
  </Button>
</PageHeading>

<style>
  /*
   * The venue button is hidden on a phone, which drives no projector. The Links tab has the
   * address.
   */
  @media (width < 32rem) {
    .venue {
      display: none;
    }
  }

  /* Without their icons, the buttons share one line. */
  @media (width < 26rem) {
    .venue ~ :global(.button svg) {
      display: none;
    }
  }
</style>
