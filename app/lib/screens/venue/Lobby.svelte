<!-- @component Before Round 1: the way in, and the names as they arrive. -->
<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import Logo from '$lib/shared/shell/Logo.svelte';
  import { formatDateTime } from '$lib/shared/text/format.ts';
  import Clock from '$lib/live/parts/Clock.svelte';
  import BrandMark from '$lib/shared/venue/BrandMark.svelte';
  import CheckInCode from '$lib/shared/venue/CheckInCode.svelte';
  import Steps from '$lib/shared/venue/Steps.svelte';
  import type { Brand, WayIn } from '$protocol/venues.ts';
  import Arrivals from './Arrivals.svelte';
  import { takesSignUps } from './moments.ts';

  interface Props {
    brand: Brand | null;
    /** `wayIn` is null on a screen that was opened by a public or a share link. */
    wayIn: WayIn | null;
  }

  const { brand, wayIn }: Props = $props();

  const live = getTournament();
  const { name, startsAt, timeZone } = $derived(live.view.settings);
  const { sharePath } = $derived(live.viewer);
</script>

<div class="lobby">
  {#if sharePath}
    <div class="way-in">
      <Steps {sharePath} {wayIn} isSignUpOpen={takesSignUps(live.view)} />
    </div>
  {/if}
  <div class="arrivals">
    <h1 style:font-size="{Math.max(1.3, Math.min(2.6, 90 / name.length))}em">{name}</h1>
    {#if startsAt}<p class="muted">{formatDateTime(startsAt, timeZone)}</p>{/if}
    {#if live.view.clock}<div class="clock"><Clock /></div>{/if}
    <CheckInCode code={wayIn?.checkInCode} />
    <Arrivals />
    <p class="marks">
      {#if brand}<BrandMark {brand} />{/if}<span class="logo muted"><Logo /></span>
    </p>
  </div>
</div>

<style>
  .lobby {
    display: flex;
    flex: 1;
    gap: 1.8em;
    min-height: 0;
    padding: 0.8em 0.6em 0.3em;
  }

  .way-in {
    flex: none;
    align-self: center;
  }

  .arrivals {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.4em;
    min-width: 0;
  }

  h1 {
    font-stretch: 72%;
    font-weight: 800;
  }

  .muted {
    font-size: 0.8em;
  }

  .clock {
    display: flex;
    justify-content: center;
    font-size: 7em;
  }

  .marks {
    display: flex;
    align-items: center;
    gap: 1em;
    font-size: 0.8em;
  }

  .logo {
    flex: none;
    margin-left: auto;
    font-size: 1em;
  }
</style>
