<script lang="ts">
  import type { Result } from '$engine';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { resultText } from '$lib/text/results.ts';
  import { roundName } from '$lib/text/rounds.ts';
  import ResultPicker from '$lib/tournament/ResultPicker.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Form from '$lib/ui/Form.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import { toast } from '$lib/ui/toasts.svelte.ts';
  import { isOver } from '$protocol/progress.ts';
  import { untrack } from 'svelte';
  import { getDesk } from '../desk.svelte.ts';
  import { effectOf, type Effect } from './correction.ts';
  import CorrectionEffect from './CorrectionEffect.svelte';
  import Versions from './Versions.svelte';

  const props: { round: number; table: number } = $props();

  const live = getTournament();
  const desk = getDesk();
  const at = untrack(() => ({ round: props.round, table: props.table }));
  let asked = $state.raw<{ result: Result; effect: Effect }>();

  const round = $derived(live.view.rounds[at.round - 1]);
  const match = $derived(round?.matches.find(({ table }) => table === at.table));

  const describe = (result: Result): string =>
    match && round ? resultText(match.seats, result, round.bestOf, live.nameOf) : '';

  function close(): void {
    desk.editing = undefined;
  }

  // Another Organizer may take the Round back, and pair other players at this table.
  $effect(() => {
    if (!match) close();
  });

  async function save(result: Result): Promise<void> {
    await live.send({ type: 'setResult', ...at, ...result });
    toast(`${m.table_n(at)}: ${describe(result)}`);
    close();
  }

  async function pick(result: Result): Promise<void> {
    const effect = effectOf(live.view, at, result);
    if (effect) asked = { result, effect };
    else await save(result);
  }

  async function clear(): Promise<void> {
    await live.send({ type: 'clearResult', ...at });
    close();
  }
</script>

{#if round && match}
  <Dialog title="{m.table_n(at)} · {roundName(live, at.round)}" onclose={close}>
    {#if asked}
      {const { result, effect } = $derived(asked)}
      <Form submit={m.desk_correct()} onsubmit={() => save(result)}>
        <p role="alert"><strong>{m.desk_correct_to({ result: describe(result) })}</strong></p>
        <CorrectionEffect {...effect} />
      </Form>
      <Button variant="ghost" onclick={close}>{m.cancel()}</Button>
    {:else}
      {#if match.status === 'disputed'}
        <Notice tone="bad">{m.desk_disputes_text()}</Notice>
        <Versions {match} bestOf={round.bestOf} onpick={pick} />
      {/if}
      <ResultPicker seats={match.seats} {round} forfeits onpick={pick} />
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
            {#if round.status === 'running' && !isOver(live.view)}
              <Button size="small" onclick={clear}>{m.desk_clear()}</Button>
            {/if}
          </div>
        </Notice>
      {/if}
    {/if}
  </Dialog>
{/if}
