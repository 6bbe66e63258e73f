<!-- @component A draft's Seats: as tables from above in a store, and by name in a hall. -->
<script lang="ts">
  import DraftTable from '$lib/live/drafts/DraftTable.svelte';
  import { numbered } from '$lib/live/drafts/pods.ts';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { alphabetical } from '$lib/shared/text/search.ts';
  import { LARGEST_DRAWN_POD, seatsIn } from '$view/drafts.ts';
  import Board from './Board.svelte';
  import Measured from './Measured.svelte';
  import Placed from './Placed.svelte';
  import { nameWidth, numberWidth, remarkWidth } from './widths.ts';
  import { getZoom } from './zoom.ts';

  const MOST_DRAWN = 3;
  /** A drawn table needs this much room, in em. */
  const TABLE = { width: 18, row: 2.75, ends: 6.5 };
  const LARGEST = 1.3;
  /** A drawing in smaller type than this gives way to the list. */
  const SMALLEST = 0.42;

  const live = getTournament();
  const zoom = getZoom();
  const opening = $derived(live.view.openings.at(-1) ?? { after: 0 });
  const pods = $derived(numbered(opening.pools));
  const most = $derived(pods.reduce((size, { drafters }) => Math.max(size, drafters.length), 0));
  const items = $derived(
    alphabetical(
      [...seatsIn(opening)].map(([id, { pod, seat }]) => ({
        id,
        name: live.nameOf(id),
        pod,
        seat,
      })),
    ),
  );
  const podWidth = $derived(numberWidth(pods.at(-1)?.pod));

  const scaleFor = (width: number, height: number): number =>
    Math.min(
      LARGEST,
      width / (pods.length * TABLE.width),
      height / (TABLE.ends + TABLE.row * Math.max(1, Math.floor((most - 1) / 2))),
    );
</script>

<Measured>
  {#snippet children(width, height)}
    {const scale = $derived(scaleFor(width, height))}
    {#if pods.length <= MOST_DRAWN && most <= LARGEST_DRAWN_POD && scale * zoom() >= SMALLEST}
      <h2 class="visually-hidden">{m.draft_seating()}</h2>
      <div class="tables" style:font-size="{scale}em">
        {#each pods as { pod, drafters } (pod)}<DraftTable {pod} {drafters} />{/each}
      </div>
    {:else}
      <Board
        title={m.draft_seating()}
        {items}
        rowWidth={podWidth + nameWidth(live.names) + remarkWidth(m.seat_n({ seat: most })) + 3}
        nameOf={({ name }) => name}
      >
        {#snippet row({ id, pod, seat })}
          <Placed {id} number={pod} width={podWidth} label={m.draft_pod()} />
          <span class="rest muted">{m.seat_n({ seat })}</span>
        {/snippet}
      </Board>
    {/if}
  {/snippet}
</Measured>

<style>
  .tables {
    display: grid;
    flex: 1;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    align-items: center;
    gap: 1em;
  }

  .rest {
    font-size: 0.8em;
    white-space: nowrap;
  }
</style>
