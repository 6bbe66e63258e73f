<!-- @component One player's Rounds, the latest first. They are looked up only once this is opened. -->
<script lang="ts">
  import type { ParticipantId } from '$engine';
  import MatchSeats from '$lib/live/parts/MatchSeats.svelte';
  import { roundName } from '$lib/live/text/rounds.ts';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import type { RoundView } from '$protocol/view.ts';

  const { participant }: { participant: ParticipantId } = $props();

  const live = getTournament();
  let open = $state(false);

  function instead({ byes, losses }: RoundView): string {
    if (byes.includes(participant)) return m.bye();
    return losses?.includes(participant) ? m.assigned_loss() : m.did_not_play();
  }
</script>

<details bind:open>
  <summary><h3>{m.matches()}</h3></summary>
  <ol class="divided" role="list" aria-label={m.matches()}>
    {#each open ? [...live.view.rounds.entries()].reverse() : [] as [index, round] (index)}
      {const match = $derived(round.matches.find(({ seats }) => seats.includes(participant)))}
      <li>
        <p class="small muted">
          {roundName(live, index + 1)}
          {#if match}<br />{m.table_n(match)}{/if}
        </p>
        {#if match}<MatchSeats {match} />{:else}{instead(round)}{/if}
      </li>
    {/each}
  </ol>
</details>

<style>
  summary {
    padding-block: 0.5rem;
  }

  h3 {
    display: inline;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.75rem;
    padding-block: 0.4rem;
  }

  p {
    flex: 0 0 5.5rem;
  }
</style>
