<!-- @component The seating of the player meeting, by name, as people look for themselves. -->
<script lang="ts">
  import OneLineName from '$lib/live/parts/OneLineName.svelte';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { alphabetical } from '$lib/shared/text/search.ts';
  import { atMeeting } from '$view/before-round-one.ts';
  import Board from './Board.svelte';
  import { nameWidth } from './name-width.ts';

  const live = getTournament();
  const items = $derived(alphabetical(atMeeting(live.view)));
  const last = $derived(items.reduce((most, one) => Math.max(most, one.meetingTable!), 0));
  const tableWidth = $derived(0.55 * String(last).length + 0.2);
</script>

<h1 class="truncate"><span>{m.meeting_find_table()}</span> · {live.view.settings.name}</h1>
<Board
  title={m.meeting_title()}
  {items}
  rowWidth={tableWidth + nameWidth(live.names) + 1.5}
  nameOf={({ name }) => name}
>
  {#snippet row({ id, meetingTable })}
    <span class="number numeral" style:width="{tableWidth}em">{meetingTable}</span>
    <strong class="truncate"><OneLineName {id} /></strong>
  {/snippet}
</Board>

<style>
  h1 {
    flex: none;
    font-size: 1.6em;
    line-height: 1.25;
  }

  h1 span,
  .number {
    color: var(--amber);
  }

  .number {
    flex: none;
    font-size: 1.2em;
    text-align: center;
  }
</style>
