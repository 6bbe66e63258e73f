<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { followWayIn } from '$lib/live/way-in.svelte.ts';
  import Title from '$lib/shared/shell/Title.svelte';
  import { alarmOf } from '$lib/screens/venue/alarms.ts';
  import Band from '$lib/screens/venue/Band.svelte';
  import Lobby from '$lib/screens/venue/Lobby.svelte';
  import Notices from '$lib/screens/venue/Notices.svelte';
  import Projector from '$lib/screens/venue/Projector.svelte';
  import { isLobby } from '$lib/screens/venue/moments.ts';
  import Show from '$lib/screens/venue/Show.svelte';
  import Strip from '$lib/screens/venue/Strip.svelte';
  import { untrack } from 'svelte';
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();

  const live = getTournament();
  const wayIn = untrack(() => followWayIn(live.id, data.wayIn));
  const { brand = null } = $derived(wayIn() ?? data.tournament);
</script>

<Title text={live.view.settings.name} />

<Projector alarms={alarmOf(live)} offline={live.connection === 'offline'}>
  {#if isLobby(live.view)}
    <Lobby {brand} wayIn={wayIn()} />
    <Notices />
  {:else}
    <Band />
    <Notices />
    <Show />
    <Strip
      {brand}
      wifi={live.viewer.sharePath ? (wayIn()?.wifi ?? null) : null}
      code={wayIn()?.code ?? false}
    />
  {/if}
</Projector>
