<!-- @component The seating of the player meeting, with a box to tick for each list collected. -->
<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { alphabetical } from '$lib/shared/text/search.ts';
  import { atMeeting } from '$view/before-round-one.ts';
  import { lastNameFirst } from '$view/names.ts';
  import List from './List.svelte';

  const { byLastName }: { byLastName: boolean } = $props();

  const live = getTournament();
  const rows = $derived(
    alphabetical(
      atMeeting(live.view).map(({ id, meetingTable }) => ({
        name: byLastName ? lastNameFirst(live.nameOf(id)) : live.nameOf(id),
        table: meetingTable,
      })),
    ),
  );
  const columns = [
    { label: m.table(), figure: true },
    { label: m.name() },
    { label: m.meeting_present(), figure: true },
  ];
</script>

<List title={m.meeting_seating()} heading={m.meeting_title()} {columns} {rows}>
  {#snippet cells({ name, table })}
    <td class="figure key">{table}</td>
    <td class="key">{name}</td>
    <td class="figure"><span></span></td>
  {/snippet}
</List>

<style>
  span {
    display: inline-block;
    width: 3.5mm;
    height: 3.5mm;
    vertical-align: middle;
    border: 0.75pt solid;
  }
</style>
