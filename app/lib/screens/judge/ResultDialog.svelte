<script lang="ts">
  import type { Result } from '$engine';
  import { withdrawal, withdrawnBy } from '$lib/shared/api/withdrawal.ts';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { resultText } from '$lib/shared/text/results.ts';
  import { roundName } from '$lib/live/text/rounds.ts';
  import GameLosses from '$lib/live/parts/GameLosses.svelte';
  import ResultPicker from '$lib/live/parts/ResultPicker.svelte';
  import Button from '$lib/shared/ui/Button.svelte';
  import Dialog from '$lib/shared/ui/Dialog.svelte';
  import Form from '$lib/shared/ui/Form.svelte';
  import Notice from '$lib/shared/ui/Notice.svelte';
  import { toast } from '$lib/shared/ui/toasts.svelte.ts';
  import type { Command } from '$tournament/commands.ts';
  import { podForfeits, withForfeits } from '$view/forfeits.ts';
  import { isOver } from '$view/progress.ts';
  import type { MatchView } from '$protocol/view.ts';
  import { onDestroy, untrack, type Snippet } from 'svelte';
  import { effectOf, type Effect } from './correction.ts';
  import CorrectionEffect from './CorrectionEffect.svelte';
  import PodForfeits from './PodForfeits.svelte';
  import { forgetFailure, inTurn, tellNotSaved } from './saving.svelte.ts';
  import TablePlayers from './TablePlayers.svelte';
  import Versions from './Versions.svelte';

  interface Props {
    round: number;
    table: number;
    onclose: () => void;
    onsaved?: () => void;
    /** The children offer what else can be done at a table of the running Round. */
    children: Snippet<[MatchView]>;
  }

  const { onclose, onsaved, children, ...props }: Props = $props();

  const live = getTournament();
  const at = untrack(() => ({ round: props.round, table: props.table }));
  let asked = $state.raw<{ result: Result; effect: Effect }>();

  const round = $derived(live.view.rounds[at.round - 1]);
  const match = $derived(round?.matches.find(({ table }) => table === at.table));

  const seats = untrack(() => match?.seats);
  // What was ticked stays, until a penalty from this very dialog changes who has lost.
  const penalized = $derived(String(match?.gameLosses));
  let forfeits = $derived(
    penalized
      ? untrack(() => (round && match ? podForfeits(live.view, round.phase, match) : []))
      : [],
  );
  const isRunning = $derived(round?.status === 'running' && !isOver(live.view));

  const describe = (result: Result): string =>
    match && round ? resultText(match.seats, result, round.bestOf, live.nameOf) : '';

  // Another Organizer may repair the Round or take it back, and seat other players at this table.
  $effect(() => {
    if (match && String(match.seats) === String(seats)) return;
    if (match) toast(m.refusal_match_changed(), 'bad');
    onclose();
  });

  let isOpen = true;
  onDestroy(() => (isOpen = false));

  /**
   * Returns whether the Result was saved. By the time of the answer, another table's dialog may be
   * the open one.
   */
  async function send(command: Command, text: string): Promise<boolean> {
    const place = { tournament: live.id, ...at };
    const withdrawn = withdrawal();
    try {
      await inTurn(() => withdrawnBy(withdrawn, () => live.send(command)));
      forgetFailure(place);
      return true;
    } catch (failure) {
      if (isOpen || withdrawn?.aborted) throw failure;
      tellNotSaved(place, text, failure);
      return false;
    }
  }

  async function save(result: Result): Promise<void> {
    const text = describe(result);
    const isSaved = await send({ type: 'setResult', ...at, seats, forfeits: [], ...result }, text);
    if (isSaved) toast(`${m.table_n(at)}: ${text}`);
    if (!isOpen) return;
    onsaved?.();
    onclose();
  }

  async function pick(picked: Result): Promise<void> {
    const result = withForfeits(seats ?? [], picked, forfeits);
    const effect = effectOf(live.view, at, result);
    if (effect) asked = { result, effect };
    else await save(result);
  }

  async function clear(): Promise<void> {
    await send({ type: 'clearResult', ...at }, m.desk_clear());
    if (isOpen) onclose();
  }
</script>

{#if round && match}
  <!-- Closing it to get on to the next table is no change of mind. -->
  <Dialog
    title="{m.table_n(at)} · {roundName(live, at.round)}"
    {onclose}
    cancel={Boolean(asked)}
    keepsSending={!asked}
  >
    {#if asked}
      {const { result, effect } = $derived(asked)}
      <Form submit={m.desk_correct()} onsubmit={() => save(result)}>
        <p role="alert"><strong>{m.desk_correct_to({ result: describe(result) })}</strong></p>
        <CorrectionEffect {...effect} />
      </Form>
    {:else}
      {#if match.status === 'disputed'}
        <Notice tone="bad">{m.desk_disputes_text()}</Notice>
        <Versions {match} bestOf={round.bestOf} onpick={pick} />
      {/if}
      <ResultPicker
        seats={match.seats}
        {round}
        gameLosses={match.gameLosses}
        forfeits
        onpick={pick}
      />
      {#if match.seats.length > 2}<PodForfeits seats={match.seats} bind:forfeits />{/if}
      {#if isRunning}{@render children(match)}{/if}
      {#if live.view.settings.judging}<TablePlayers seats={match.seats} />{/if}
      <GameLosses {match} />
      <!-- Last, so that a report arriving now moves no button from under the finger. -->
      {#if match.wins && match.status !== 'disputed'}
        <Notice>
          <div class="row spread">
            <p>
              <strong>
                {m.desk_result_now({ result: describe({ ...match, wins: match.wins }) })}
              </strong>
              {#if match.by && match.status !== 'final'}
                <br />{m.desk_reported_by({ name: live.nameOf(match.by) })}
              {/if}
            </p>
            {#if isRunning}
              <Button size="small" onclick={clear}>{m.desk_clear()}</Button>
            {/if}
          </div>
        </Notice>
      {/if}
    {/if}
  </Dialog>
{/if}
