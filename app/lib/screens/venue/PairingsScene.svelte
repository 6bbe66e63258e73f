<!-- @component The running Round by name, as people look for themselves and not for a table. -->
<script lang="ts">
  import { listedIn } from '$engine';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { alphabetical } from '$lib/shared/text/search.ts';
  import OneLineName from '$lib/live/parts/OneLineName.svelte';
  import Board from './Board.svelte';
  import Placed from './Placed.svelte';
  import { nameWidth, numberWidth, remarkWidth } from './widths.ts';
  import { getZoom, isSmallTile } from './zoom.ts';

  const { ondone }: { ondone: () => void } = $props();

  /** A field larger than this leaves the opponents out, for fewer pages to wait through. */
  const OPPONENTS_UP_TO = 128;

  /** A room this small has space to say what the number is. */
  const LABELS_UP_TO = 32;

  const live = getTournament();
  const zoom = getZoom();
  const isRoomy = $derived(!isSmallTile(zoom()));
  const round = $derived(live.view.rounds.at(-1));
  const sorted = $derived(alphabetical([...live.names].map(([id, name]) => ({ id, name }))));
  const matchOf = $derived(
    new Map(round?.matches.flatMap((match) => match.seats.map((id) => [id, match]))),
  );
  const byes = $derived(new Set(round?.byes));
  const listed = $derived(new Set(round && listedIn(round)));
  const items = $derived(sorted.filter(({ id }) => listed.has(id)));

  const isPods = $derived(live.view.settings.tableSize > 2);
  const withOpponents = $derived(isRoomy && !isPods && items.length <= OPPONENTS_UP_TO);
  const withLabels = $derived(isRoomy && items.length <= LABELS_UP_TO);
  const tableWidth = $derived(numberWidth(round?.matches.at(-1)?.table));
  const names = $derived(nameWidth(live.names));
  const seatWidth = remarkWidth(m.seat_n({ seat: 1 }));
  const rest = $derived(withOpponents ? 0.8 * names + 2 : isPods ? seatWidth : 0);
</script>

<Board
  title={m.venue_pairings()}
  {items}
  rowWidth={tableWidth + names + rest + (withLabels ? 3 : 1.5)}
  nameOf={({ name }) => name}
  {ondone}
>
  {#snippet row({ id })}
    {const match = $derived(matchOf.get(id))}
    <Placed
      {id}
      number={match?.table}
      width={tableWidth}
      label={withLabels ? m.table() : undefined}
      isDone={match?.wins !== undefined}
    />
    {#if !match}
      <span class="rest muted">{byes.has(id) ? m.bye() : m.outcome_loss()}</span>
    {:else if isPods}
      <span class="rest muted">{m.seat_n({ seat: match.seats.indexOf(id) + 1 })}</span>
    {:else if withOpponents}
      {const opponent = $derived(match.seats.find((other) => other !== id) ?? id)}
      <span class="rest muted truncate">
        <OneLineName id={opponent} text={m.versus({ name: live.nameOf(opponent) })} />
      </span>
    {/if}
  {/snippet}
</Board>

<style>
  /* The opponent follows the name. At the row's end it would be read with the next column's table. */
  .rest {
    flex: none;
    font-size: 0.8em;
    white-space: nowrap;
  }

  /* A very long name must not push its opponent off the row. */
  .rest.truncate {
    flex: 1 1 0;
    min-width: 5em;
    margin-right: 0.6em;
  }
</style>
