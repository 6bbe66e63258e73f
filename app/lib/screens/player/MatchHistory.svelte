<script lang="ts">
  import { outcome, type Outcome, type ParticipantId } from '$engine';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { formatList } from '$lib/shared/text/format.ts';
  import { scoreText } from '$lib/shared/text/results.ts';
  import { roundName } from '$lib/live/text/rounds.ts';
  import Badge from '$lib/shared/ui/Badge.svelte';
  import type { RoundView } from '$protocol/view.ts';
  import { isElimination } from '$view/plan.ts';

  const { subject }: { subject: ParticipantId } = $props();

  interface Line {
    title: string;
    table?: number;
    score?: string;
    mark?: Outcome | 'open' | 'disputed';
  }

  const live = getTournament();
  const marks = {
    win: ['good', m.outcome_win],
    draw: ['neutral', m.result_draw],
    loss: ['bad', m.outcome_loss],
    open: ['warn', m.match_open],
    disputed: ['bad', m.disputed],
  } as const;

  function lineOf(
    { matches, byes, losses, bestOf, phase }: RoundView,
    number: number,
  ): Line | undefined {
    if (byes.includes(subject)) return { title: m.bye(), mark: 'win' };
    if (losses?.includes(subject)) return { title: m.assigned_loss(), mark: 'loss' };
    const match = matches.find(({ seats }) => seats.includes(subject));
    const isDue =
      !isElimination(live.view, phase) && number <= (live.player?.lastRound ?? Infinity);
    if (!match) return isDue ? { title: m.did_not_play() } : undefined;

    const { seats, wins, draws, forfeits, scores, status, table } = match;
    const seat = seats.indexOf(subject);
    const games = wins && bestOf > 1 && !forfeits ? { wins, draws } : undefined;
    const figures = games ?? (scores && { wins: scores });
    return {
      title: m.versus({ name: formatList(seats.toSpliced(seat, 1).map(live.nameOf)) }),
      table,
      score: figures && scoreText(figures, seat),
      mark: status === 'disputed' ? status : (outcome(match)?.[seat] ?? 'open'),
    };
  }
</script>

<ol class="card flush divided" role="list" aria-label={m.matches()}>
  {#each live.view.rounds.toReversed() as round, back (live.view.rounds.length - back)}
    {const line = $derived(lineOf(round, live.view.rounds.length - back))}
    {#if line}
      <li>
        <div>
          <p class="small muted">
            {roundName(live, live.view.rounds.length - back, subject)}
            {#if line.table}· {m.table_n({ table: line.table })}{/if}
          </p>
          <p class="title clamp">{line.title}</p>
        </div>
        {#if line.score}<span class="numeral">{line.score}</span>{/if}
        {#if line.mark}<Badge tone={marks[line.mark][0]}>{marks[line.mark][1]()}</Badge>{/if}
      </li>
    {/if}
  {/each}
</ol>

<style>
  li {
    display: flex;
    align-items: center;
    gap: 0.75rem;
    padding: 0.65rem 1rem;
  }

  div {
    flex: 1;
    min-width: 0;
  }

  .title {
    font-weight: 620;
  }

  .numeral {
    font-size: 1.5rem;
  }
</style>
