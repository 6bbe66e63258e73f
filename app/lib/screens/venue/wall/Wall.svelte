<!-- @component Several events on one screen. A Round that has just started takes the most room. -->
<script lang="ts">
  import OfflineBar from '$lib/live/OfflineBar.svelte';
  import { serverTime } from '$lib/live/server-time.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { Polled } from '$lib/shared/venue/polled.svelte.ts';
  import type { WallPage } from '$protocol/walls.ts';
  import { isOver } from '$view/progress.ts';
  import { untrack } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import { alarmFor, alarmOf } from '../alarms.ts';
  import Announcement from '../Announcement.svelte';
  import Projector from '../Projector.svelte';
  import Strip from '../Strip.svelte';
  import ClockTile from './ClockTile.svelte';
  import { layOut } from './layout.ts';
  import type { FirstLook, Shown } from './shown.ts';
  import WallEvent from './WallEvent.svelte';

  interface Props {
    path: string;
    first: WallPage;
    events: Record<string, FirstLook | undefined>;
  }

  const { path, first, events }: Props = $props();

  const READ_EVERY_MS = 2_000;

  const polled = untrack(() => new Polled(first, () => path, READ_EVERY_MS));
  const { brand, wifi, tournaments, clocks } = $derived(polled.value);
  const time = serverTime(() => polled.value.now);
  const loaded = untrack(() => ({ ...events }));
  const shown = new SvelteSet<Shown>();
  const lives = $derived([...shown].map(({ live }) => live));

  const latest = $derived(
    [...shown]
      .filter(({ startedAt }) => startedAt() !== undefined)
      .sort((a, b) => b.startedAt()! - a.startedAt()!)[0]?.live.id,
  );
  const large = $derived(tournaments.findIndex(({ id }) => id === latest));
  const count = $derived(tournaments.length + clocks.length);
  const places = $derived(layOut(count, large));

  const common = $derived.by(() => {
    const texts = lives
      .filter(({ view }) => !isOver(view))
      .map(({ view }) => view.announcement?.text);
    return texts.every((text) => text === texts[0]) ? texts[0] : undefined;
  });
  const alarms = $derived([
    ...lives.flatMap(alarmOf),
    ...clocks.map(({ id, clock }) => alarmFor(`plain ${id}`, clock, time.now)),
  ]);
  const offline = $derived(
    polled.failure === 'unreachable' || lives.some(({ connection }) => connection === 'offline'),
  );

  function takeLoaded(id: string): FirstLook | undefined {
    const look = loaded[id];
    delete loaded[id];
    return look;
  }

  function onshown(tile: Shown): () => void {
    shown.add(tile);
    return () => shown.delete(tile);
  }
</script>

<OfflineBar {offline} />
<Projector {alarms} {offline}>
  <h1 class="visually-hidden">{m.wall()}</h1>
  {#if polled.failure === 'refused'}
    <p>{m.wall_link_ended()}</p>
  {:else}
    {#if common}<Announcement text={common} />{/if}
    {#if count === 0}<p class="muted">{m.wall_empty()}</p>{/if}
    <div class="tiles" hidden={count === 0}>
      {#each tournaments as { id, colour }, index (id)}
        <WallEvent
          {id}
          {colour}
          {common}
          {onshown}
          place={places[index]!}
          takeLoaded={() => takeLoaded(id)}
          ongone={() => polled.read()}
        />
      {/each}
      {#each clocks as plain, index (plain.id)}
        <ClockTile {plain} now={time.now} place={places[tournaments.length + index]!} />
      {/each}
    </div>
    <Strip {brand} {wifi} code={lives.some(({ viewer }) => viewer.sharePath)} />
  {/if}
</Projector>

<style>
  .tiles {
    position: relative;
    flex: 1;
    margin: -0.35em -0.6em -0.2em;
  }

  p {
    max-width: 24em;
    margin: auto;
    font-size: 1.5em;
    font-weight: 700;
    text-align: center;
  }
</style>
