<script lang="ts">
  import PenaltyFacts from '$lib/live/parts/PenaltyFacts.svelte';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import type { Penalty } from '$protocol/judging.ts';

  const live = getTournament();

  function lostIn({ fromRound = Infinity }: Penalty): number | undefined {
    const places = live.player?.places ?? [];
    const index = places.findIndex((place, i) => i + 1 >= fromRound && place instanceof Object);
    return index < 0 ? undefined : index + 1;
  }
</script>

<section class="card stack" aria-label={m.penalty_mine()} style:--gap="0.25rem">
  <h2>{m.penalty_mine()}</h2>
  <ul class="divided" role="list">
    {#each live.own?.penalties.toReversed() ?? [] as penalty (penalty.id)}
      <li><PenaltyFacts {penalty} lostIn={lostIn(penalty)} /></li>
    {/each}
  </ul>
  <p class="small muted">{m.penalty_mine_text()}</p>
</section>

<style>
  li {
    padding-block: 0.5rem;
  }
</style>
