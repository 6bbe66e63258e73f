<!-- @component The tables that wait for a Judge, longest first. Taking a call opens its table. -->
<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { formatTimeLeft } from '$lib/text/format.ts';
  import Button from '$lib/ui/Button.svelte';
  import Queue from './Queue.svelte';

  const { onopen }: { onopen: (table: number) => void } = $props();

  const live = getTournament();
  const { judgeCalls, rounds } = $derived(live.view);

  const namesAt = (table: number): string | undefined =>
    rounds
      .at(-1)
      ?.matches.find((match) => match.table === table)
      ?.seats.map(live.nameOf)
      .join(' – ');

  async function take(table: number): Promise<void> {
    await live.send({ type: 'closeJudgeCall', round: rounds.length, table });
    // After a slow answer, a tap that is meant for another table must not land on this one.
    if (!document.querySelector('dialog[open]')) onopen(table);
  }
</script>

<Queue
  label={m.floor_calls()}
  title={m.floor_calls_count({ count: judgeCalls.length })}
  items={judgeCalls}
  keyOf={({ table }) => table}
>
  {#snippet number({ table })}<span class="visually-hidden">{m.table()}</span> {table}{/snippet}
  {#snippet who({ table, at })}
    <strong class="clamp">{namesAt(table)}</strong>
    <span class="small muted">
      {m.floor_waiting({ time: formatTimeLeft(Math.max(0, live.now - at)) })}
    </span>
  {/snippet}
  {#snippet answers({ table })}
    <Button
      variant="primary"
      aria-label={m.floor_take_call_of({ table })}
      onclick={() => take(table)}
    >
      {m.floor_take_call()}
    </Button>
  {/snippet}
</Queue>
