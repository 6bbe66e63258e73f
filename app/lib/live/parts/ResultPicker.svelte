<!-- @component Asks for a Match's Result: the usual ones are a tap away, the rest behind "other". -->
<script lang="ts">
  import { rulesets, type ParticipantId, type Result } from '$engine';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { resultText, scoreText } from '$lib/shared/text/results.ts';
  import { Action } from '$lib/shared/ui/action.svelte.ts';
  import Button from '$lib/shared/ui/Button.svelte';
  import Notice from '$lib/shared/ui/Notice.svelte';
  import { LIMITS } from '$protocol/limits.ts';
  import { ignoredGameLoss } from '$view/game-losses.ts';
  import {
    allowsDraws,
    drawsFor,
    forfeitsFor,
    topScorerPassedOver,
    winsFor,
    winsNeeded,
  } from '$view/scores.ts';
  import type { RoundView } from '$protocol/view.ts';
  import NumberFields from './NumberFields.svelte';

  interface Props {
    seats: ParticipantId[];
    round: Pick<RoundView, 'bestOf' | 'phase'>;
    /** This player comes first in a one-on-one Match, and is called "you". */
    me?: ParticipantId | null;
    /** With this set, forfeits are offered too, which only Organizers may set. */
    forfeits?: boolean;
    /** A Result that leaves one of these out cannot be picked. */
    gameLosses?: ParticipantId[];
    /** A failure that `onpick` throws is shown in place. */
    onpick: (result: Result) => unknown;
  }

  const { seats, round, me = null, forfeits = false, gameLosses, onpick }: Props = $props();

  const INTENTIONAL_DRAW: Result = { wins: [0, 0], draws: 3 };

  const live = getTournament();
  let rare = $state(false);
  let problem = $state('');
  let scores: (number | null)[] = $state([]);
  let games: (number | null)[] = $state([0, 0, 0]);
  /**
   * This holds a Result that its points speak against. A concession can make it right all the same.
   */
  let doubted: { result: Result; leader: string } | undefined = $state.raw();
  let form: HTMLFormElement;
  const action = new Action((text) => (problem = text));

  const isDuel = $derived(seats.length === 2);
  const bestOf = $derived(isDuel ? round.bestOf : 1);
  const order = $derived(isDuel && seats[1] === me ? [1, 0] : [...seats.keys()]);
  const names = $derived(seats.map(live.nameOf));
  const countsScores = $derived(rulesets[live.view.settings.ruleset].countsScores);
  const mayDraw = $derived(allowsDraws(live.view, round.phase));
  const playedDraws = $derived(drawsFor(2, bestOf, rare).filter(({ wins }) => wins.some(Boolean)));
  const exact = $derived({ wins: [games[0] ?? 0, games[1] ?? 0], draws: games[2] || undefined });

  const describe = (result: Result): string => resultText(seats, result, bestOf, live.nameOf);
  const winnerText = (seat: number): string =>
    seats[seat] === me ? m.result_i_won() : m.result_wins({ name: names[seat]! });

  const focus = (button: HTMLElement): void => button.focus();

  async function send(result: Result): Promise<void> {
    problem = '';
    await action.run(() => onpick(result));
  }

  async function pick(picked: Result): Promise<void> {
    if (!picked.forfeits && !form.reportValidity()) return;
    if (!countsScores || picked.forfeits) return send(picked);
    const result = { ...picked, scores: scores.map(Number) };
    const seat = topScorerPassedOver(seats, result);
    if (seat === undefined) await send(result);
    else doubted = { result, leader: names[seat]! };
  }
</script>

{#snippet choice(result: Result, text: string, isScore = false)}
  <Button
    size="large"
    disabled={ignoredGameLoss({ seats, gameLosses }, result) !== undefined}
    aria-label={isScore ? describe(result) : undefined}
    onclick={() => pick(result)}
  >
    <span class={isScore ? 'score numeral' : 'words'}>{text}</span>
  </Button>
{/snippet}

{#if doubted}
  {const { result, leader } = $derived(doubted)}
  <div class="stack">
    <Notice tone="warn"><p role="alert">{m.result_against_points({ name: leader })}</p></Notice>
    <Button variant="primary" size="large" onclick={() => (doubted = undefined)} {@attach focus}>
      {m.result_change()}
    </Button>
    <Button busy={action.busy} onclick={() => send(result)}>
      <span class="words">{m.result_use({ result: describe(result) })}</span>
    </Button>
    {#if problem}<Notice tone="bad">{problem}</Notice>{/if}
  </div>
{/if}

<form
  class="stack"
  style:display={doubted && 'none'}
  bind:this={form}
  onsubmit={(event) => event.preventDefault()}
>
  {#if countsScores}
    <NumberFields
      legend={m.points_scored()}
      fields={order.map((seat) => ({ index: seat, label: names[seat]!, max: LIMITS.score }))}
      bind:values={scores}
    />
  {/if}

  {#if bestOf === 1}
    <div class="choices">
      {#each order as seat (seat)}
        {@render choice(winsFor(seat, seats.length, 1, false)[0]!, winnerText(seat))}
      {/each}
      {#if mayDraw}{@render choice(drawsFor(seats.length, 1, false)[0]!, m.result_draw())}{/if}
    </div>
  {:else}
    {#each order as seat (seat)}
      <fieldset>
        <legend>{winnerText(seat)}</legend>
        <div class="choices scores">
          {#each winsFor(seat, 2, bestOf, rare) as result (scoreText(result))}
            {@render choice(result, scoreText(result, seat), true)}
          {/each}
        </div>
      </fieldset>
    {/each}
    {#if mayDraw}
      <fieldset>
        <legend>{m.result_draw()}</legend>
        <div class="choices scores">
          {#each playedDraws as result (scoreText(result))}
            {@render choice(result, scoreText(result), true)}
          {/each}
          {@render choice(INTENTIONAL_DRAW, m.result_intentional_draw())}
        </div>
      </fieldset>
    {/if}
  {/if}

  {#if rare && bestOf > 1}
    <NumberFields
      legend={m.games_exactly()}
      fields={[
        ...order.map((seat) => ({ index: seat, label: names[seat]!, max: winsNeeded(bestOf) })),
        { index: 2, label: m.games_drawn(), max: 99 },
      ]}
      bind:values={games}
    />
    <Button onclick={() => pick(exact)}>{m.result_use({ result: describe(exact) })}</Button>
  {/if}
  {#if rare && forfeits}
    <div class="choices">
      {#each forfeitsFor(seats, bestOf) as result, seat (seat)}
        <Button onclick={() => pick(result)}>
          <span class="words">
            {result.forfeits?.length === 1
              ? m.result_forfeits({ name: names[seat]! })
              : m.result_all_lose()}
          </span>
        </Button>
      {/each}
    </div>
  {/if}

  {#if problem}<Notice tone="bad">{problem}</Notice>{/if}
  {#if bestOf > 1 || forfeits}
    <Button variant="ghost" aria-expanded={rare} onclick={() => (rare = !rare)}>
      {rare ? m.result_fewer() : m.result_other()}
    </Button>
  {/if}
</form>

<style>
  form {
    --gap: 0.85rem;
  }

  legend {
    overflow-wrap: anywhere;
    margin-bottom: 0.3rem;
    padding: 0;
    font-weight: 640;
  }

  .choices {
    display: grid;
    gap: 0.5rem;
  }

  .scores {
    display: flex;
    flex-wrap: wrap;
  }

  .scores > :global(*) {
    flex: 1 1 5rem;
    padding-inline: 0.5rem;
  }

  .score {
    font-size: 2rem;
  }

  .words {
    overflow-wrap: anywhere;
  }

  .scores .words {
    overflow-wrap: normal;
  }
</style>
