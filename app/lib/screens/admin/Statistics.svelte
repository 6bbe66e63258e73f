<script lang="ts">
  import { m } from '$lib/paraglide/messages.js';
  import { formatDay } from '$lib/shared/text/format.ts';
  import Paged from '$lib/shared/ui/Paged.svelte';
  import type { StatisticsSnapshot } from '$protocol/answers.ts';
  import Chart from './Chart.svelte';
  import { SERIES } from './series.ts';

  /** The snapshots come oldest first, and today's is last. */
  const { snapshots }: { snapshots: StatisticsSnapshot[] } = $props();
</script>

<section class="card stack" aria-label={m.admin_statistics()}>
  <h2>{m.admin_statistics()}</h2>
  <dl class="row spread">
    {#each SERIES as { key, label, colour, dashes } (key)}
      <div>
        <dt class="small muted">
          <svg width="24" height="8" aria-hidden="true">
            <path d="M2 4h20" stroke={colour} stroke-dasharray={dashes} />
          </svg>
          {label()}
        </dt>
        <dd class="numeral">{snapshots.at(-1)?.[key]}</dd>
      </div>
    {/each}
  </dl>
  <Chart {snapshots} />
  {#if snapshots.length === 1}<p class="small muted">{m.admin_first_day()}</p>{/if}
  <details>
    <summary>{m.admin_table()}</summary>
    <Paged items={snapshots.toReversed()} size={31}>
      {#snippet children(shown)}
        <table class="table small">
          <thead>
            <tr>
              <th scope="col">{m.admin_day()}</th>
              {#each SERIES as { key, label } (key)}<th scope="col">{label()}</th>{/each}
            </tr>
          </thead>
          <tbody>
            {#each shown as snapshot (snapshot.day)}
              <tr>
                <th scope="row">{formatDay(snapshot.day)}</th>
                {#each SERIES as { key } (key)}<td>{snapshot[key]}</td>{/each}
              </tr>
            {/each}
          </tbody>
        </table>
      {/snippet}
    </Paged>
  </details>
</section>

<style>
  dd {
    font-size: 2.5rem;
  }

  path {
    stroke-width: 2.25;
    stroke-linecap: round;
  }

  .table thead th {
    white-space: normal;
  }
</style>
