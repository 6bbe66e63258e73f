<!-- @component The addresses for a stream, and for the store's own site. -->
<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { linkForPhones } from '$lib/shared/api/network.svelte.ts';
  import { needsWifi } from '$lib/shared/venue/way-in.ts';
  import { getDesk } from '../desk.svelte.ts';
  import CopyField from './CopyField.svelte';

  const live = getTournament();
  const desk = getDesk();

  // The venue screen's key also reads the Wi-Fi password, so it serves only where no other does.
  const { sharePath } = $derived(live.viewer);
  const stream = $derived(
    (sharePath ?? desk.facts.venuePath).replace(/^[^?]*/, `/t/${live.id}/stream`),
  );
  const frame = $derived(
    `<iframe src="${linkForPhones(`/t/${live.id}/embed`)}" title="${m.standings()}" width="100%" height="600" style="border: 0"></iframe>`,
  );
</script>

<section class="card stack no-print" aria-label={m.coverage()}>
  <h2>{m.coverage()}</h2>
  <CopyField
    label={m.coverage_stream()}
    hint={[m.coverage_stream_hint(), ...(sharePath ? [] : [m.coverage_stream_private()])].join(' ')}
    value={linkForPhones(stream)}
  />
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
