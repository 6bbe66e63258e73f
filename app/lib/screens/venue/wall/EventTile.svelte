<!-- @component A Tournament on a shared wall. Its clock stays, above the boards of its own screen. -->
<script lang="ts">
  import Clock from '$lib/live/parts/Clock.svelte';
  import { LiveTournament, setTournament } from '$lib/live/tournament.svelte.ts';
  import { followWayIn } from '$lib/live/way-in.svelte.ts';
  import WithRankings from '$lib/live/WithRankings.svelte';
  import { m } from '$lib/paraglide/messages.js';
  import { linkForPhones } from '$lib/shared/api/network.svelte.ts';
  import QrCode from '$lib/shared/ui/QrCode.svelte';
  import CheckInCode from '$lib/shared/venue/CheckInCode.svelte';
  import { rangeText } from '$lib/shared/venue/tables.ts';
  import type { WallColour } from '$protocol/walls.ts';
  import { isOver } from '$view/progress.ts';
  import { onMount, untrack } from 'svelte';
  import Arrivals from '../Arrivals.svelte';
  import { headlineOf, progressOf } from '../headlines.ts';
  import Notices from '../Notices.svelte';
  import { isLobby } from '../moments.ts';
  import Show from '../Show.svelte';
  import { isSmallTile } from '../zoom.ts';
  import type { Place } from './layout.ts';
  import type { FirstLook, Shown } from './shown.ts';
  import { followStart } from './starts.svelte.ts';
  import Tile from './Tile.svelte';

  interface Props {
    first: FirstLook;
    colour: WallColour;
    place: Place;
    /** The wall shows this announcement once for all events. */
    common: string | undefined;
    /** This gives the function to call when the tile goes. */
    onshown: (shown: Shown) => () => void;
    ongone: () => void;
  }

  const { first, colour, place, common, onshown, ongone }: Props = $props();

  const live = setTournament(untrack(() => new LiveTournament(first.page)));
  const wayIn = untrack(() => followWayIn(live.id, first.wayIn));
  const startedAt = followStart(live);
  const { view, viewer } = $derived(live);
  const isOpen = $derived(isLobby(view));

  onMount(() => live.follow({ field: true }));
  onMount(() => onshown({ live, startedAt }));
  $effect(() => {
    if (live.gone) untrack(ongone);
  });
</script>

<WithRankings>
  <Tile
    name={view.settings.name}
    note={isOver(view) ? '' : rangeText(view.settings)}
    {colour}
    {place}
  >
    <div
      class={['band', { open: isOpen, narrow: !isOpen && isSmallTile(place.zoom) }]}
      data-connection={live.connection}
    >
      {#if viewer.sharePath}
        <div class="code">
          <QrCode text={linkForPhones(viewer.sharePath)} label={m.qr_to_tournament()} />
        </div>
      {/if}
      <div class="words">
        <p class="headline truncate">{headlineOf(live)}</p>
        {#if !isOpen}<p class="progress muted truncate">{progressOf(live)}</p>{/if}
        {#if wayIn()?.code}
          <p class="typed truncate">
            <span class="muted">{m.way_in_code()}</span> <strong>{wayIn()?.code}</strong>
          </p>
        {/if}
      </div>
      {#if !isOver(view)}<div class="clock"><Clock /></div>{/if}
    </div>
    <Notices except={common} />
    {#if isOpen}
      <CheckInCode code={wayIn()?.checkInCode} />
      <Arrivals />
    {:else}
      <Show />
    {/if}
  </Tile>
</WithRankings>

<style>
  .band {
    display: flex;
    flex: none;
    align-items: center;
    gap: 0.55em;
    min-height: 3.9em;
  }

  .code {
    flex: none;
    width: 3.9em;
  }

  .open .code {
    width: 6em;
  }

  .words {
    flex: 1;
    min-width: 0;
  }

  .headline {
    font-size: 1.4em;
    font-stretch: 70%;
    font-weight: 800;
    line-height: 1.15;
    color: var(--amber);
  }

  .progress,
  .typed {
    font-size: 0.75em;
  }

  .open .typed {
    font-size: 1.15em;
  }

  .clock {
    display: flex;
    font-size: 3.1em;
  }

  .clock :global(.numeral) {
    line-height: 0.88;
  }

  /* The headline goes above the clock here, so that a larger code does not cut it short. */
  .narrow {
    display: grid;
    grid-template:
      'code headline headline' 'code progress clock' 'code typed clock' 1fr / auto minmax(0, 1fr)
      auto;
    align-items: start;
    gap: 0;
  }

  /* At 720 lines, this width gives each of the code's squares two pixels. */
  .narrow .code {
    grid-area: code;
    width: 5em;
    margin-right: 0.5em;
  }

  .narrow .words {
    display: contents;
  }

  .narrow .headline {
    grid-area: headline;
  }

  .narrow .progress {
    grid-area: progress;
  }

  .narrow .typed {
    grid-area: typed;
    white-space: normal;
  }

  .narrow .clock {
    grid-area: clock;
    margin: -0.08em 0 0 0.1em;
  }
</style>
