<!-- @component The way in on one page, for the door and the tables. For Organizers. -->
<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { formatDateTime } from '$lib/shared/text/format.ts';
  import Button from '$lib/shared/ui/Button.svelte';
  import EmptyState from '$lib/shared/ui/EmptyState.svelte';
  import BrandMark from '$lib/shared/venue/BrandMark.svelte';
  import Steps from '$lib/shared/venue/Steps.svelte';
  import { needsWifi } from '$lib/shared/venue/way-in.ts';
  import type { WayIn } from '$protocol/venues.ts';
  import { isSignUpOpen } from '$view/progress.ts';
  import Lock from '@lucide/svelte/icons/lock';
  import Paper from './Paper.svelte';

  const { wayIn }: { wayIn: WayIn | null } = $props();

  const live = getTournament();
  const { name, startsAt, timeZone } = $derived(live.view.settings);
  const { sharePath } = $derived(live.viewer);

  const makeUnlisted = (): Promise<unknown> =>
    live.send({ type: 'updateSettings', settings: { visibility: 'unlisted' } });
</script>

{#if !sharePath}
  <EmptyState icon={Lock} title={m.poster_private()} text={m.desk_share_private()}>
    <Button onclick={makeUnlisted}>{m.desk_make_unlisted()}</Button>
  </EmptyState>
{:else if wayIn}
  <Paper hint={needsWifi() && !wayIn.wifi ? m.poster_no_wifi() : m.poster_hint()}>
    <div class="poster">
      {#if wayIn.brand}<BrandMark brand={wayIn.brand} paper />{/if}
      <div>
        <h2 style:font-size="{Math.max(1.2, Math.min(2.8, 70 / name.length))}em">{name}</h2>
        {#if startsAt}<p>{formatDateTime(startsAt, timeZone)}</p>{/if}
      </div>
      <Steps {sharePath} {wayIn} isSignUpOpen={isSignUpOpen(live.view)} />
      {#if needsWifi()}<p class="help">{m.poster_mobile_data()}</p>{/if}
    </div>
  </Paper>
{/if}

<style>
  /* This fits both A4 and Letter. */
  .poster {
    --call: #000;
    --muted: #444;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: space-evenly;
    gap: 0.6em;
    width: 180mm;
    min-height: 245mm;
    margin: auto;
    font-size: 7.4mm;
    text-align: center;
    break-inside: avoid;
  }

  h2 {
    font-stretch: 72%;
    font-weight: 820;
  }

  p {
    margin-top: 0.4em;
    font-size: 0.8em;
  }

  .help {
    font-size: 0.6em;
  }

  .poster :global(svg) {
    background: none;
  }

  .poster :global(path) {
    fill: #000;
  }
</style>
