<!-- @component The tables that wait for a Judge, longest first. Taking a call opens its table. -->
<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { formatTimeLeft } from '$lib/text/format.ts';
  import Button from '$lib/ui/Button.svelte';
  import Paged from '$lib/ui/Paged.svelte';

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
    onopen(table);
  }
</script>

{#if judgeCalls.length > 0}
  <section class="card stack" aria-label={m.floor_calls()}>
    <div role="status"><h2>{m.floor_calls_count({ count: judgeCalls.length })}</h2></div>
    <Paged items={judgeCalls} size={20}>
      {#snippet children(shown)}
        <ul class="divided" role="list">
          {#each shown as { table, at } (table)}
            <li>
              <span class="numeral"><span class="visually-hidden">{m.table()}</span> {table}</span>
              <span class="who">
                <strong class="truncate">{namesAt(table)}</strong>
                <span class="small muted">
                  {m.floor_waiting({ time: formatTimeLeft(Math.max(0, live.now - at)) })}
                </span>
              </span>
              <Button
                variant="primary"
                aria-label={m.floor_take_call_of({ table })}
                onclick={() => take(table)}
              >
                {m.floor_take_call()}
              </Button>
            </li>
          {/each}
        </ul>
      {/snippet}
    </Paged>
  </section>
{/if}

<style>
  section {
    --gap: 0.25rem;
    padding-block: 0.85rem 0.5rem;
    border: 2px solid var(--amber);
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.75rem;
    padding-block: 0.5rem;
  }

  .numeral {
    position: relative;
    min-width: 1.75rem;
    font-size: 2rem;
  }

  .who {
    display: grid;
    flex: 1;
    min-width: 0;
    font-variant-numeric: tabular-nums;
  }
</style>
