<!-- @component A running Match's Result, and what the viewer may do about it. -->
<script lang="ts">
  import type { Result } from '$engine';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { resultText } from '$lib/text/results.ts';
  import ResultPicker from '$lib/tournament/ResultPicker.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import type { MatchView, RoundView } from '$protocol/view.ts';

  const { match, round }: { match: MatchView; round: RoundView } = $props();

  const live = getTournament();
  let asking = $state<'report' | 'dispute'>();

  const me = $derived(live.view.settings.mode === 'live' ? live.viewer.participant : null);
  const result = $derived(match.wins && { ...match, wins: match.wins });
  const { status, by, objection } = $derived(match);
  const byMe = $derived(by === live.viewer.participant);
  const roundNumber = $derived(live.view.rounds.length);

  const describe = (said: Result): string =>
    resultText(match.seats, said, round.bestOf, live.nameOf);

  const explanation = $derived.by(() => {
    if (status === 'final')
      return by ? m.report_forfeit({ name: live.nameOf(by) }) : m.report_final();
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

  async function report({ wins, draws, scores }: Result): Promise<void> {
    const { table } = match;
    await live.send({ type: 'reportResult', round: roundNumber, table, wins, draws, scores });
    asking = undefined;
  }

  async function dispute(): Promise<void> {
    await live.send({ type: 'disputeResult', round: roundNumber });
    asking = undefined;
  }
</script>

{#if result}
  <div class={['result', status]} role="status">
    <p class="eyebrow">
      {#if status === 'disputed'}{m.disputed()}
      {:else if status === 'confirmed'}{m.confirmed()}
      {:else}{m.result()}{/if}
    </p>
    <p class="words">{describe(result)}</p>
    {#if objection}<p>{objectionText(objection)}</p>{/if}
    <p class="small muted">{explanation}</p>
  </div>
{/if}

{#if me && status !== 'final'}
  {#if !result}
    <Button variant="primary" size="large" onclick={() => (asking = 'report')}>
      {m.report_result()}
    </Button>
  {:else if status === 'reported' && !byMe}
    <div class="answers">
      <Button variant="primary" size="large" onclick={() => report(result)}>{m.confirm()}</Button>
      <Button size="large" onclick={() => (asking = 'dispute')}>{m.dispute()}</Button>
    </div>
  {:else if status === 'reported' || objection?.by === me}
    <Button onclick={() => (asking = 'report')}>{m.amend_report()}</Button>
  {:else if status === 'confirmed' && !byMe}
    <Button variant="ghost" onclick={() => (asking = 'dispute')}>{m.dispute()}</Button>
  {/if}

  {#if asking}
    <Dialog
      title={asking === 'report' ? m.report_question() : m.dispute_question()}
      onclose={() => (asking = undefined)}
    >
      <ResultPicker seats={match.seats} {round} {me} onpick={report} />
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

  .disputed {
    --muted: #ffcfc5;
    background: var(--bad-soft);
  }

  .answers {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 0.5rem;
  }
</style>
