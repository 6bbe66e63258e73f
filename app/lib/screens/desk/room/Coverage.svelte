<!-- @component The addresses for a stream, and for the store's own site. -->
<script lang="ts">
  import { keepReading } from '$lib/live/keep-reading.ts';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { request, tournamentApi } from '$lib/shared/api/client.ts';
  import { linkForPhones } from '$lib/shared/api/network.svelte.ts';
  import { needsWifi } from '$lib/shared/venue/way-in.ts';
  import { getDesk } from '../desk.svelte.ts';
  import CopyField from './CopyField.svelte';

  const live = getTournament();
  const desk = getDesk();

  let stream = $state<string>();
  // The stream's address changes with the visibility, and whenever a link is replaced.
  const links = $derived(`${live.viewer.sharePath} ${desk.facts.venuePath}`);
  $effect(() => {
    void links;
    return keepReading(
      () => request<{ path: string }>('GET', `${tournamentApi(live.id)}/stream-link`),
      ({ path }) => (stream = path),
      () => (stream = undefined),
    );
  });

  const frame = $derived(
    `<iframe src="${linkForPhones(`/t/${live.id}/embed`)}" title="${m.standings()}" width="100%" height="600" style="border: 0"></iframe>`,
  );
</script>

<section class="card stack no-print" aria-label={m.coverage()}>
  <h2>{m.coverage()}</h2>
  {#if stream}
    <CopyField
      label={m.coverage_stream()}
      hint={m.coverage_stream_hint()}
      value={linkForPhones(stream)}
    />
  {/if}
  {#if live.view.settings.visibility === 'public'}
    <CopyField
      label={m.coverage_frame()}
      hint={needsWifi() ? m.coverage_frame_local() : m.coverage_frame_hint()}
      value={frame}
    />
  {:else}
    <p class="small muted">{m.coverage_frame_not_public()}</p>
  {/if}
</section>
