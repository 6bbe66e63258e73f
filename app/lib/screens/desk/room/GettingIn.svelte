<!-- @component The store's Wi-Fi and look, the poster, and whether phones get through. -->
<script lang="ts">
  import { page } from '$app/state';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { request, tournamentApi } from '$lib/shared/api/client.ts';
  import Choice from '$lib/shared/ui/Choice.svelte';
  import Dialog from '$lib/shared/ui/Dialog.svelte';
  import Notice from '$lib/shared/ui/Notice.svelte';
  import VenueForm from '$lib/shared/venue/VenueForm.svelte';
  import type { OwnVenue } from '$protocol/venues.ts';
  import Phones from './Phones.svelte';
  import { expectsPhones, getRoom } from './room.svelte.ts';

  const live = getTournament();
  const room = getRoom();
  const host = $derived(room.value?.host);

  let venue = $state.raw<OwnVenue>();

  async function useOwn(): Promise<void> {
    await request('PUT', `${tournamentApi(live.id)}/venue`);
    await room.read();
    venue = undefined;
  }
</script>

<section class="card stack no-print" aria-label={m.room_in_the_room()}>
  <h2>{m.room_in_the_room()}</h2>
  {#if expectsPhones(live)}<Phones />{/if}
  <Choice
    text={host?.hasWifi ? m.store_has_wifi() : m.store_text()}
    onclick={async () => (venue = await request<OwnVenue>('GET', '/api/me/venue'))}
  >
    {m.store_title()}
  </Choice>
  <Choice text={m.poster_text()} href="/t/{live.id}/poster">{m.poster_print()}</Choice>
  <Choice text={m.room_lead()} href="/room">{m.wall_share()}</Choice>
</section>

{#if venue}
  <Dialog title={m.store_title()} onclose={() => (venue = undefined)}>
    {#if host && host.username !== page.data.me.account?.username}
      <Notice>{m.store_of_another(host)}</Notice>
    {/if}
    <VenueForm first={venue} onsaved={useOwn} />
  </Dialog>
{/if}

<style>
  section {
    --gap: 0.75rem;
  }
</style>
