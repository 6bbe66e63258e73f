<!-- @component What was typed here of a Round that has meanwhile been saved or started otherwise. -->
<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { resultText } from '$lib/shared/text/results.ts';
  import Button from '$lib/shared/ui/Button.svelte';
  import Paged from '$lib/shared/ui/Paged.svelte';
  import { getDesk } from '../desk.svelte.ts';
  import { rowText } from '../rounds/rows.ts';
  import { rowsMissingFrom } from './sheet.ts';

  const live = getTournament();
  const desk = getDesk();

  const overtaken = $derived(
    [...desk.sheets.typed].flatMap(([round, sheet]) => {
      const started = live.view.rounds[round - 1];
      if (!started) return [];
      const rows = rowsMissingFrom(started, sheet).map(({ seats, result }) => {
        const text = rowText(live.nameOf, { seats });
        return result ? `${text}: ${resultText(seats, result, started.bestOf, live.nameOf)}` : text;
      });
      return { round, rows };
    }),
  );

  // A sheet that the Round agrees with has nothing left to tell.
  $effect(() => {
    for (const { round, rows } of overtaken) if (rows.length === 0) desk.sheets.discard(round);
  });
</script>

{#each overtaken.filter(({ rows }) => rows.length > 0) as { round, rows } (round)}
  {const title = $derived(m.desk_overtaken({ round, count: rows.length }))}
  <section class="card stack" aria-label={title}>
    <div role="status">
      <h2>{title}</h2>
      <p class="small">{m.desk_overtaken_text({ round })}</p>
    </div>
    <Paged items={rows} size={5}>
      {#snippet children(shown)}
        <ul class="small">
          {#each shown as row, index (index)}<li>{row}</li>{/each}
        </ul>
      {/snippet}
    </Paged>
    <Button size="small" onclick={() => desk.sheets.discard(round)}>
      {m.desk_overtaken_discard()}
    </Button>
  </section>
{/each}

<style>
  section {
    --gap: 0.6rem;
    border: 2px solid var(--amber);
  }

  ul {
    margin: 0;
    padding-inline-start: 1.1rem;
    overflow-wrap: anywhere;
  }
</style>
