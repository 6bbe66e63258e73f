<!-- @component One slip for each table, with a box for each figure that its Result has. -->
<script lang="ts">
  import { rulesets } from '$engine';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { roundName } from '$lib/live/text/rounds.ts';
  import { pointsBefore } from '$view/ranks.ts';
  import { allowsDraws } from '$view/scores.ts';
  import type { MatchView } from '$protocol/view.ts';
  import { isElimination } from '$view/plan.ts';
  import Excerpt from './Excerpt.svelte';
  import { printTime, type SheetProps } from './sheet.ts';
  import StoreMark from './StoreMark.svelte';

  const { round, number }: SheetProps = $props();

  const live = getTournament();
  const { settings } = $derived(live.view);
  const points = $derived(pointsBefore(live.view, number));
  const countsGames = $derived(round.bestOf > 1);
  const { countsScores } = $derived(rulesets[settings.ruleset]);
  const eliminates = $derived(isElimination(live.view, round.phase));
  const mayDraw = $derived(countsGames || allowsDraws(live.view, round.phase));
  const time = $derived(printTime(live));
  const facts = $derived(
    [roundName(live, number), ...(countsGames ? [m.best_of({ games: round.bestOf })] : [])].join(
      ' · ',
    ),
  );
</script>

{#snippet box(forFigure: boolean)}
  <td><span class={['box', { figure: forFigure }]}></span></td>
{/snippet}

{#snippet slip({ table, seats }: MatchView)}
  <div class="slip">
    <div class="head">
      <h2>{m.table_n({ table })}</h2>
      <strong>{facts}</strong>
      <small>{time}</small>
      <span class="event"><StoreMark /> {settings.name}</span>
    </div>
    <table>
      <thead>
        <tr>
          <th scope="col" class="name">{m.name()} ({m.points_short()})</th>
          <th scope="col">{countsGames ? m.print_games_won() : m.print_winner()}</th>
          {#if countsScores}<th scope="col">{m.points_scored()}</th>{/if}
          {#if !eliminates}<th scope="col">{m.print_drop()}</th>{/if}
          <th scope="col" class="signature">{m.print_signature()}</th>
        </tr>
      </thead>
      <tbody>
        {#each seats as id, seat (id)}
          <tr>
            <th scope="row" class={['name player', { long: live.nameOf(id).length > 40 }]}>
              {seat + 1}. <strong>{live.nameOf(id)}</strong> ({points.get(id)})
            </th>
            {@render box(countsGames)}
            {#if countsScores}<td><span class="box figure wide"></span></td>{/if}
            {#if !eliminates}{@render box(false)}{/if}
            <td class="signature"></td>
          </tr>
        {/each}
        {#if mayDraw}
          <tr>
            <th scope="row" class="name draw">
              {countsGames ? m.print_games_drawn() : m.result_draw()}
            </th>
            {@render box(countsGames)}
          </tr>
        {/if}
      </tbody>
    </table>
  </div>
{/snippet}

<Excerpt items={round.matches}>
  {#snippet children(shown)}
    {#each shown as match (match.table)}{@render slip(match)}{/each}
  {/snippet}
</Excerpt>

<style>
  /* All slips have one height, so that a whole stack of pages takes one cut. */
  .slip {
    min-height: 50mm;
    padding-block: 4mm;
    border-bottom: 0.75pt dashed;
    break-inside: avoid;
  }

  .head {
    display: flex;
    align-items: baseline;
    gap: 4mm;
    white-space: nowrap;
  }

  h2 {
    flex: none;
    font-size: 18pt;
  }

  .event {
    margin-inline-start: auto;
    overflow: hidden;
    font-size: 8.5pt;
    text-overflow: ellipsis;
  }

  table {
    width: 100%;
    border-spacing: 0;
  }

  th {
    padding: 0.5mm 2mm;
    font-weight: inherit;
  }

  thead th {
    font-size: 8pt;
    white-space: nowrap;
  }

  td {
    height: 9mm;
    padding: 0 2mm;
  }

  .name {
    width: 100%;
    padding-inline-start: 0;
    text-align: start;
  }

  /* The line leads the eye from a name to its boxes. */
  .player {
    border-bottom: 0.5pt solid #888;
  }

  .long {
    font-size: 7pt;
    line-height: 1.05;
    word-break: break-all;
  }

  .draw {
    font-size: 8.5pt;
    text-align: end;
  }

  .signature {
    min-width: 48mm;
  }

  td.signature {
    border-bottom: 0.5pt solid;
  }

  .box {
    display: block;
    width: 5mm;
    height: 5mm;
    margin: auto;
    border: 0.75pt solid;
  }

  .figure {
    width: 11mm;
    height: 7.5mm;
  }

  .wide {
    width: 20mm;
  }
</style>
