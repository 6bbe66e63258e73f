<!-- @component The feature Match across the top of a video: names, records, score and clock. -->
<script lang="ts">
  import type { ParticipantId } from '$engine';
  import OneLineName from '$lib/live/parts/OneLineName.svelte';
  import { latestRoundName } from '$lib/live/text/rounds.ts';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { formatTimeLeft } from '$lib/shared/text/format.ts';
  import type { MatchView } from '$protocol/view.ts';
  import { gamesAt } from '$view/feature.ts';
  import { timeLeftMs } from '$view/progress.ts';
  import { settledStandings } from '$view/ranks.ts';

  const { match }: { match: MatchView } = $props();

  const live = getTournament();
  const { clock, settings } = $derived(live.view);
  const before = $derived(settledStandings(live.view));
  const games = $derived(gamesAt(match));
  const half = $derived(Math.ceil(match.seats.length / 2));

  function recordOf(id: ParticipantId): string {
    const { wins = 0, losses = 0, draws = 0 } = before.find((row) => row.id === id) ?? {};
    return `${wins}–${losses}–${draws}`;
  }
</script>

{#snippet side(seats: ParticipantId[], isRight: boolean)}
  <ul class={{ right: isRight }} role="list">
    {#each seats as id (id)}
      <li>
        <strong class="truncate"><OneLineName {id} /></strong>
        <span class="record">{recordOf(id)}</span>
        <span class="games numeral">{games[match.seats.indexOf(id)]}</span>
      </li>
    {/each}
  </ul>
{/snippet}

<section aria-label={m.feature_match()}>
  {@render side(match.seats.slice(0, half), false)}
  <div class="middle">
    <p class="truncate">{latestRoundName(live)}</p>
    {#if clock}
      <p class="time numeral" role="timer">
        {formatTimeLeft(timeLeftMs(clock, live.now) + (match.extraMs ?? 0))}
      </p>
    {/if}
    <p class="event truncate">{settings.name}</p>
  </div>
  {@render side(match.seats.slice(half), true)}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 9em minmax(0, 1fr);
    align-items: start;
    gap: 0.3em;
    padding: 0.6em 3em;
    font-size: 1.7vw;
    font-stretch: 80%;
    line-height: 1.2;
    color: #f8f3e4;
  }

  li,
  .middle {
    overflow: hidden;
    background: var(--felt-deep);
    border-radius: 0.25em;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.6em;
    margin-bottom: 0.3em;
    padding-left: 0.7em;
  }

  .right li {
    flex-direction: row-reverse;
    padding: 0 0.7em 0 0;
    text-align: end;
  }

  strong {
    flex: 1;
    font-size: 1.25em;
  }

  .record,
  .event {
    color: #b5cfc0;
    white-space: nowrap;
  }

  .games {
    flex: none;
    width: 1.3em;
    font-size: 1.7em;
    line-height: 1.3;
    color: var(--on-amber);
    text-align: center;
    background: var(--amber);
  }

  .middle {
    padding: 0.3em 0.5em;
    text-align: center;
  }

  .middle p {
    font-size: 0.75em;
    font-weight: 700;
  }

  .middle .time {
    font-size: 1.9em;
  }

  .middle .event {
    font-size: 0.6em;
  }
</style>
