<!-- @component A Match as a scoreboard: a line for each Seat, with its Games once reported. -->
<script lang="ts">
  import { outcome, type Match } from '$engine';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import OneLineName from './OneLineName.svelte';

  const { match }: { match: Match } = $props();

  const live = getTournament();
  const outcomes = $derived(outcome(match));
  const isPod = $derived(match.seats.length > 2);
</script>

<ol role="list">
  {#each match.seats as id, seat (seat)}
    <li class={outcomes?.[seat]}>
      {#if isPod}<span class="small muted">{seat + 1}</span>{/if}
      <span class="name truncate"><OneLineName {id} /></span>
      {#if match.scores}<span class="small muted">({match.scores[seat]})</span>{/if}
      {#if match.forfeits?.includes(id)}
        <span class="small">{m.forfeit()}</span>
      {:else if isPod && !outcomes && live.participantsById.get(id)?.dropped}
        <span class="small">{m.dropped()}</span>
      {:else if isPod && outcomes && outcomes[seat] !== 'loss'}
        <span class="small">{outcomes[seat] === 'win' ? m.outcome_win() : m.result_draw()}</span>
      {:else if !isPod && match.wins}
        <span class="numeral">{match.wins[seat]}</span>
      {/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    flex: 1;
    min-width: 0;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    font-weight: 520;
    font-variant-numeric: tabular-nums;
  }

  .name {
    flex: 1;
  }

  .numeral {
    font-size: 1.25rem;
  }

  .win {
    font-weight: 720;
  }

  .loss {
    font-weight: 420;
    color: var(--muted);
  }
</style>
