<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { followWayIn } from '$lib/live/way-in.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Poster from '$lib/screens/print/Poster.svelte';
  import Title from '$lib/shared/shell/Title.svelte';
  import BackLink from '$lib/shared/ui/BackLink.svelte';
  import PageHeading from '$lib/shared/ui/PageHeading.svelte';
  import { untrack } from 'svelte';
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();

  const live = getTournament();
  const wayIn = untrack(() => followWayIn(live.id, data.wayIn));
</script>

<Title text="{m.poster()}: {live.view.settings.name}" />

<div class="page stack printing">
  <BackLink href="/t/{live.id}/desk" text={live.view.settings.name} />
  <div class="no-print"><PageHeading title={m.poster()} /></div>
  <Poster wayIn={wayIn()} />
</div>
