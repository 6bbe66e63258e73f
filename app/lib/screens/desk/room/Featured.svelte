<!-- @component The feature Match, with the score that its stream shows until there is a Result. -->
<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/shared/ui/Button.svelte';
  import type { MatchView } from '$protocol/view.ts';
  import { gamesAt } from '$view/feature.ts';
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import { getDesk } from '../desk.svelte.ts';

  const { match }: { match: MatchView } = $props();

  const live = getTournament();
  const desk = getDesk();
  const round = $derived(live.view.rounds.length);
  const games = $derived(gamesAt(match));
  const toWin = $derived(Math.ceil(live.view.rounds.at(-1)!.bestOf / 2));

  const add = (seat: number, step: number): Promise<unknown> =>
    desk.send({
      type: 'featureMatch',
      round,
      table: match.table,
      games: games.map((won, i) => (i === seat ? won + step : won)),
    });
</script>

<section class="card" aria-label={m.feature_match()}>
  <div class="row spread">
    <h2 class="eyebrow">{m.feature_match()} · {m.table_n({ table: match.table })}</h2>
    <Button size="small" onclick={() => desk.send({ type: 'featureMatch', round, table: null })}>
      {m.feature_end()}
    </Button>
  </div>
  {#each match.seats as id, seat (id)}
    {const name = $derived(live.nameOf(id))}
    <div class="seat">
      <strong class="truncate">{name}</strong>
      {#if !match.wins}
        <Button
          size="small"
          icon={Minus}
          aria-label={m.feature_game_less({ name })}
          disabled={games[seat] === 0}
          onclick={() => add(seat, -1)}
        />
      {/if}
      <span class="numeral">{games[seat]}</span>
      {#if !match.wins}
        <Button
          size="small"
          icon={Plus}
          aria-label={m.feature_game_more({ name })}
          disabled={games[seat]! >= toWin}
          onclick={() => add(seat, 1)}
        />
      {/if}
    </div>
  {/each}
  {#if !match.wins}<p class="small muted">{m.feature_score_hint()}</p>{/if}
</section>

<style>
  section {
    padding-block: 0.85rem;
  }

  .seat {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    margin-block: 0.35rem;
  }

  strong {
    flex: 1;
  }

  .numeral {
    font-size: 1.5rem;
  }
</style>
