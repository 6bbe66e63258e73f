<script lang="ts">
  import { m } from '$lib/paraglide/messages.js';
  import { statusLabels } from '$lib/shared/text/labels.ts';
  import Confirm from '$lib/shared/ui/Confirm.svelte';
  import { rangeText } from '$lib/shared/venue/tables.ts';
  import TableWarnings from '$lib/shared/venue/TableWarnings.svelte';
  import { hasEnded } from '$lib/shared/venue/ended.ts';
  import type { WallEvent } from '$protocol/walls.ts';
  import type { OwnWall } from './own-wall.svelte.ts';
  import RangeFields from './RangeFields.svelte';
  import Row from './Row.svelte';

  const { wall, event }: { wall: OwnWall; event: WallEvent } = $props();
  const { id, name, colour, status, firstTable, lastTable, needed } = $derived(event);

  let typed = $state<{ firstTable: number; lastTable: number | null }>();
</script>

<Row
  {name}
  {colour}
  href="/t/{id}/desk"
  facts={[statusLabels[status](), hasEnded(event) ? '' : rangeText(event)]}
  edit={hasEnded(event) ? undefined : m.tables_change()}
  onedit={() => (typed = { firstTable, lastTable })}
  onremove={() => wall.change('DELETE', `/tournaments/${id}`)}
>
  <TableWarnings check={event} onmove={(range) => wall.setTables(id, range)} />
</Row>

{#if typed}
  <Confirm
    title={name}
    confirm={m.tables_save()}
    onconfirm={() => wall.setTables(id, $state.snapshot(typed!))}
    onclose={() => (typed = undefined)}
  >
    <RangeFields required bind:firstTable={typed.firstTable} bind:lastTable={typed.lastTable} />
    <p class="small muted">{m.tables_needed({ count: needed })} {m.tables_running_keeps()}</p>
  </Confirm>
{/if}
