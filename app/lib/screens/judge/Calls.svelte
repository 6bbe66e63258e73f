<!-- @component The tables that wait for a Judge, longest first. Taking a call opens its table. -->
<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { formatTimeLeft } from '$lib/shared/text/format.ts';
  import Button from '$lib/shared/ui/Button.svelte';
  import { callsIn } from '$view/progress.ts';
  import Queue from './Queue.svelte';

  const { onopen }: { onopen: (table: number) => void } = $props();

  const live = getTournament();
  const { rounds } = $derived(live.view);
  const calls = $derived(callsIn(live.view));

  async function take(table: number): Promise<void> {
    await live.send({ type: 'closeJudgeCall', round: rounds.length, table });
    // After a slow answer, a tap that is meant for another table must not land on this one.
    if (!document.querySelector('dialog[open]')) onopen(table);
  }
</script>

<Queue
  label={m.floor_calls()}
  title={m.floor_calls_count({ count: calls.length })}
  items={calls}
  keyOf={({ table }) => table}
>
  {#snippet number({ table })}<span class="visually-hidden">{m.table()}</span> {table}{/snippet}
  {#snippet who({ seats, calledAt })}
    <strong class="clamp">{seats.map(live.nameOf).join(' – ')}</strong>
    <span class="small muted">
      {m.floor_waiting({ time: formatTimeLeft(Math.max(0, live.now - calledAt)) })}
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
