<!-- @component A running Match's Result, and what the viewer may do about it. -->
<script lang="ts">
  import { outcome, type Result } from '$engine';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { getOutbox } from '$lib/live/offline/outbox.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { resultText } from '$lib/shared/text/results.ts';
  import ResultPicker from '$lib/live/parts/ResultPicker.svelte';
  import Button from '$lib/shared/ui/Button.svelte';
  import Lazy from '$lib/shared/ui/Lazy.svelte';
  import Dialog from '$lib/shared/ui/Dialog.svelte';
  import type { MatchView, RoundView } from '$protocol/view.ts';
  import { isElimination } from '$view/plan.ts';

  const { match, round }: { match: MatchView; round: RoundView } = $props();

  const live = getTournament();
  const outbox = getOutbox();
  let asking = $state<'report' | 'dispute'>();
  /** The report as it read when Dispute was tapped. */
  let disputed: Result | undefined;

  const me = $derived(live.view.settings.mode === 'live' ? live.viewer.participant : null);
  const result = $derived(match.wins && { ...match, wins: match.wins });
  const { status, by, objection } = $derived(match);
  const byMe = $derived(by === live.viewer.participant);
  const target = $derived({ round: live.view.rounds.length, seats: match.seats });
  const waiting = $derived.by(() => {
    const { round, seats } = outbox.waiting?.command ?? {};
    return round === target.round && String(seats) === String(target.seats)
      ? outbox.waiting
      : undefined;
  });

  const describe = (said: Result): string =>
    resultText(match.seats, said, round.bestOf, live.nameOf);

  const explanation = $derived.by(() => {
    if (status === 'final' && !by) return m.report_final();
    if (status === 'final' && by) {
      const say = live.participantsById.get(by)?.dropped ? m.report_forfeit : m.report_match_loss;
      return say({ name: live.nameOf(by) });
    }
    if (status === 'confirmed') return m.report_confirmed();
    if (status === 'disputed') return m.report_disputed();
    return byMe ? m.report_mine() : m.report_theirs({ name: by ? live.nameOf(by) : '' });
  });

  function objectionText(said: NonNullable<MatchView['objection']>): string {
    const name = live.nameOf(said.by);
    if (!said.result) return m.objection_plain({ name });
    const result = describe(said.result);
    return said.by === me ? m.objection_mine({ result }) : m.objection_says({ name, result });
  }

  const scoreOf = ({ wins, draws, scores }: Result): Result => ({ wins, draws, scores });

  async function report(picked: Result, seen?: Result): Promise<void> {
    const said = scoreOf(picked);
    await outbox.send({ type: 'reportResult', ...target, ...said, seen }, describe(said));
    asking = undefined;
  }

  function askToDispute(): void {
    disputed = result && scoreOf(result);
    asking = 'dispute';
  }

  async function dispute(): Promise<void> {
    await outbox.send(
      { type: 'disputeResult', ...target, seen: disputed },
      m.report_dispute_plain(),
    );
    asking = undefined;
  }
</script>

{#if match.gameLosses && !result}
  <Lazy load={() => import('$lib/live/parts/GameLosses.svelte')} props={{ match }} asked />
{/if}
{#if waiting}
  <div class="result waiting" role="status">
    <p class="eyebrow">{m.report_waiting()}</p>
    <p class="words">{waiting.text}</p>
    <p class="small muted">{m.report_waiting_text()}</p>
  </div>
{:else if result}
  <div class={['result', status]} role="status">
    <p class="eyebrow">
      {#if status === 'disputed'}{m.disputed()}
      {:else if status === 'confirmed'}{m.confirmed()}
      {:else}{m.result()}{/if}
    </p>
    <p class="words">{describe(result)}</p>
    {#if isElimination(live.view, round.phase) && outcome(match)?.includes('draw')}
      <p>{m.drawn_pod()}</p>{/if}
    {#if objection}<p>{objectionText(objection)}</p>{/if}
    <p class="small muted">{explanation}</p>
  </div>
{/if}

{#if me && status !== 'final'}
  {#if waiting}
    <Button onclick={() => (asking = 'report')}>{m.amend_report()}</Button>
  {:else if !result}
    <Button variant="primary" size="large" onclick={() => (asking = 'report')}>
      {m.report_result()}
    </Button>
  {:else if status === 'reported' && !byMe}
    <div class="answers">
      <Button variant="primary" size="large" onclick={() => report(result, scoreOf(result))}>
        {m.confirm()}
      </Button>
      <Button size="large" onclick={askToDispute}>{m.dispute()}</Button>
    </div>
  {:else if status === 'reported' || objection?.by === me}
    <Button onclick={() => (asking = 'report')}>{m.amend_report()}</Button>
  {:else if status === 'confirmed' && !byMe}
    <Button variant="ghost" onclick={askToDispute}>{m.dispute()}</Button>
  {/if}

  {#if asking}
    <Dialog
      title={asking === 'report' ? m.report_question() : m.dispute_question()}
      onclose={() => (asking = undefined)}
    >
      <ResultPicker
        seats={match.seats}
        {round}
        {me}
        gameLosses={match.gameLosses}
        onpick={report}
      />
      {#if asking === 'dispute'}<Button onclick={dispute}>{m.dispute_plain()}</Button>{/if}
    </Dialog>
  {/if}
{/if}

<style>
  .result {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.2rem;
    padding: 0.75rem 1rem;
    background: var(--sunken);
    border-radius: var(--radius);
  }

  .words {
    font-size: 1.5rem;
    font-stretch: 80%;
    font-weight: 740;
    line-height: 1.15;
  }

  .confirmed .eyebrow {
    color: var(--good);
  }

  .waiting {
    border: 2px dashed var(--warn);
  }

  .waiting .eyebrow {
    color: var(--warn);
  }

  .disputed {
    --muted: #ffcfc5;
    background: var(--bad-soft);
  }

  .answers {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
  }

  .answers > :global(*) {
    flex: auto;
  }
</style>
