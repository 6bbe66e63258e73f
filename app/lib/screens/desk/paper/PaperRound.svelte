<!-- @component Types in a Round that was played on paper, by keyboard alone if need be. -->
<script lang="ts">
  import { type ParticipantId } from '$engine';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { namesOf } from '$lib/live/text/names.ts';
  import { Action } from '$lib/shared/ui/action.svelte.ts';
  import Button from '$lib/shared/ui/Button.svelte';
  import Notice from '$lib/shared/ui/Notice.svelte';
  import { plannedRounds } from '$view/lengths.ts';
  import { freeTables } from '$view/tables.ts';
  import { phaseAt, planOf } from '$view/plan.ts';
  import { isFieldFixed } from '$view/progress.ts';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { tick, untrack } from 'svelte';
  import { getDesk } from '../desk.svelte.ts';
  import { typeInRound } from '../reveal.ts';
  import { comingRound } from '../wording.ts';
  import { questionAt, type Answer } from './answers.ts';
  import { holdingKeys } from './held-keys.ts';
  import Prompter from './Prompter.svelte';
  import { placedOn, restrictedTo, type Sheet } from './sheet.ts';
  import SheetRows from './SheetRows.svelte';
  import { saveTyped, typingOf } from './typing.ts';

  const { number, phase }: { number: number; phase: number } = $props();

  const live = getTournament();
  const desk = getDesk();
  const round = untrack(() => number);
  let typed = $state('');
  let prompter: Prompter | undefined = $state();
  let footer: HTMLElement;

  const { settings } = $derived(live.view);
  const { sheet, remaining, excused, givenByes, givenLosses, isComplete, maySave } = $derived(
    typingOf(live, desk, round),
  );
  const tables = $derived(sheet.rows.filter(({ result }) => result).length);
  const question = $derived(
    questionAt(
      live,
      {
        phase,
        bestOf: phaseAt(live.view, phase).bestOf,
        seats: sheet.seats,
        remaining,
        excused,
        takesNewcomers: !desk.facts.due && !isFieldFixed(live.view),
      },
      typed,
    ),
  );
  const isLast = $derived(
    planOf(settings).at(-1)!.stage !== 'cut' &&
      round >= plannedRounds(live.view, placedOn(sheet).length),
  );

  async function write(changes: Partial<Sheet>): Promise<void> {
    desk.sheets.write(round, { ...sheet, ...changes });
    await tick();
    if (isComplete) footer.querySelector('button')?.focus();
    else prompter?.focus();
  }

  async function addNewcomer(name: string): Promise<boolean> {
    const { participants = [] } = await desk.send({ type: 'addGuests', names: [name] });
    await write({ seats: [...sheet.seats, ...participants] });
    return true;
  }

  function take(answer: Answer): Promise<void> {
    const { rows, seats } = sheet;
    switch (answer.kind) {
      case 'seat':
        return write({ seats: [...seats, answer.id] });
      case 'bye':
        return write({ rows: [...rows, { seats }], seats: [] });
      case 'result':
        return write({ rows: [...rows, { seats, result: answer.result }], seats: [] });
      case 'newcomer':
        return new Action().run(() => holdingKeys(() => addNewcomer(answer.name)));
    }
  }

  function back(): Promise<void> {
    const { rows, seats } = sheet;
    if (seats.length > 0) return write({ seats: seats.slice(0, -1) });
    return write({ rows: rows.slice(0, -1), seats: rows.at(-1)?.seats ?? [] });
  }

  const remove = (gone: ParticipantId): Promise<void> =>
    write(restrictedTo(sheet, (id) => id !== gone));

  async function save(): Promise<boolean> {
    const goesOn = (await saveTyped(live, desk, { round, phase })) && desk.step.kind === 'enter';
    if (goesOn) await typeInRound(desk);
    return goesOn;
  }
</script>

<section class="card stack" aria-label={m.desk_from_paper()} data-typing>
  <div class="row spread">
    <h2 class="clamp">
      {#if isComplete}
        {m.desk_paper_complete()}
      {:else}
        {m.table_n({ table: freeTables(settings, tables + 1).at(-1)! })}{sheet.seats.length > 0
          ? ':'
          : ''}
        {sheet.seats.map(live.nameOf).join(' – ')}
      {/if}
    </h2>
    {#if sheet.rows.length + sheet.seats.length > 0}
      <Button size="small" variant="ghost" icon={Undo} onclick={back}>{m.desk_paper_back()}</Button>
    {/if}
  </div>
  {#if !isComplete}
    <Prompter bind:this={prompter} bind:typed {question} onanswer={take} onback={back} />
  {/if}
  <div class="stack" bind:this={footer}>
    {#if maySave}
      {#if !isComplete}
        <p class="small muted">{m.desk_paper_rest({ names: namesOf(live, remaining) })}</p>
      {/if}
      {#if givenByes.length > 0}
        <p class="small muted">{m.floor_assigned_byes({ names: namesOf(live, givenByes) })}</p>
      {/if}
      {#if givenLosses.length > 0}
        <p class="small muted">{m.floor_assigned_losses({ names: namesOf(live, givenLosses) })}</p>
      {/if}
      {#if isLast}<Notice tone="warn">{m.desk_paper_finishes()}</Notice>{/if}
      <Button
        variant={isComplete ? 'primary' : 'secondary'}
        size="large"
        onclick={() => holdingKeys(save)}
      >
        {isComplete
          ? m.desk_paper_save(comingRound(live, phase))
          : m.desk_paper_save_without({ count: remaining.length })}
      </Button>
    {/if}
  </div>
</section>

{#if sheet.rows.length > 0}
  <SheetRows {sheet} {phase} onremove={remove} />
{/if}

<style>
  .stack {
    --gap: 0.6rem;
  }

  h2 {
    --lines: 3;
    flex: 1;
    line-height: 1.2;
  }

  .spread {
    flex-wrap: nowrap;
    min-height: 2.25rem;
  }
</style>
