<!-- @component The seating of the player meeting, by name, as people look for themselves. -->
<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { alphabetical } from '$lib/shared/text/search.ts';
  import { atMeeting } from '$view/before-round-one.ts';
  import Board from './Board.svelte';
  import Placed from './Placed.svelte';
  import { nameWidth, numberWidth } from './widths.ts';

  const live = getTournament();
  const items = $derived(alphabetical(atMeeting(live.view)));
  const last = $derived(items.reduce((most, one) => Math.max(most, one.meetingTable!), 0));
  const tableWidth = $derived(numberWidth(last));
</script>

<Board
  title={m.meeting_seating()}
  {items}
  rowWidth={tableWidth + nameWidth(live.names) + 1.5}
  nameOf={({ name }) => name}
>
  {#snippet row({ id, meetingTable })}
    <Placed {id} number={meetingTable} width={tableWidth} />
  {/snippet}
</Board>
