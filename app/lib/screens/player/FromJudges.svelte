<!-- @component What an event with Judges adds to a player's page. A casual one loads none of it. -->
<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import Lazy from '$lib/shared/ui/Lazy.svelte';
  import { mayGiveIdentity } from '$view/before-round-one.ts';

  const live = getTournament();
  const me = $derived(live.player?.people.find(({ id }) => id === live.viewer.participant));
</script>

{#if live.own?.penalties.length}
  <Lazy load={() => import('./extras/OwnPenalties.svelte')} asked />
{/if}
{#if me && (me.hasRealName || mayGiveIdentity(live.view))}
  <Lazy load={() => import('./extras/OwnIdentity.svelte')} props={{ me }} />
{/if}
