<!-- @component Types in a Round that was played on paper, by keyboard alone if need be. -->
<script lang="ts">
  import { listedIn, type ParticipantId } from '$engine';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { namesOf } from '$lib/text/names.ts';
  import { alphabetical } from '$lib/text/search.ts';
  import { Action } from '$lib/ui/action.svelte.ts';
  import Button from '$lib/ui/Button.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import { toast } from '$lib/ui/toasts.svelte.ts';
  import { bestOfIn, plannedRounds } from '$protocol/progress.ts';
  import { freeTables } from '$protocol/tables.ts';
  import type { Stage } from '$protocol/view.ts';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { onMount, tick, untrack } from 'svelte';
  import { getDesk } from '../desk.svelte.ts';
  import { typeInRound } from '../reveal.ts';
  import { comingRound } from '../wording.ts';
  import { questionAt, type Answer } from './answers.ts';
  import Prompter from './Prompter.svelte';
  import { blankSheet, dueIn, placedOn, restrictedTo, roundOn, type Sheet } from './sheet.ts';
  import SheetRows from './SheetRows.svelte';
  import { loadSheet, storeSheet } from './stored-sheet.ts';

  const { number, stage }: { number: number; stage: Stage } = $props();

  const live = getTournament();
  const desk = getDesk();
  const round = untrack(() => number);
  const adding = new Action();
  let stored = $state.raw(blankSheet());
  let typed = $state('');
  let prompter: Prompter | undefined = $state();
  let footer: HTMLElement;

  const { settings } = $derived(live.view);
  const due = $derived.by(() => {
    const ids =
      desk.preview && stage === 'cut'
        ? listedIn(desk.preview)
        : dueIn(live.view, desk.facts, stage);
    return ids && new Set(ids);
  });
  const field = $derived(alphabetical(live.participants.filter(({ id }) => !due || due.has(id))));
  const sheet = $derived(restrictedTo(stored, (id) => (due ?? live.names).has(id)));
  const { matches, byes } = $derived(roundOn(sheet));
  const placed = $derived(new Set(placedOn(sheet)));
  const givenByes = $derived(unplaced(desk.facts.given.byes));
  const givenLosses = $derived(unplaced(desk.facts.given.losses));
  const { remaining, excused } = $derived.by(() => {
    const isGiven = new Set([...givenByes, ...givenLosses]);
    const ids = { remaining: [] as ParticipantId[], excused: [] as ParticipantId[] };
    for (const { id, dropped } of field.filter(({ id }) => !placed.has(id))) {
      (isGiven.has(id) || (dropped && !due) ? ids.excused : ids.remaining).push(id);
    }
    return ids;
  });
  const question = $derived(
    questionAt(
      live,
      {
        stage,
        bestOf: bestOfIn(settings, stage),
        seats: sheet.seats,
        remaining,
        excused,
        takesNewcomers: !due,
      },
      typed,
    ),
  );
  const isComplete = $derived(remaining.length + sheet.seats.length === 0);
  const maySave = $derived(matches.length > 0 && sheet.seats.length === 0 && (isComplete || !due));
  const isLast = $derived(
    stage === 'swiss' && settings.cutSize === 0 && round >= plannedRounds(live.view),
  );

  onMount(() => {
    stored = loadSheet(live.id, round);
  });

  function unplaced(ids: ParticipantId[]): ParticipantId[] {
    return due ? [] : ids.filter((id) => !placed.has(id));
  }

  async function write(changes: Partial<Sheet>): Promise<void> {
    stored = { ...sheet, ...changes };
    storeSheet(live.id, round, stored);
    await tick();
    if (isComplete) footer.querySelector('button')?.focus();
    else prompter?.focus();
  }

  async function addNewcomer(name: string): Promise<void> {
    const { participants = [] } = await desk.send({ type: 'addGuests', names: [name] });
    await write({ seats: [...sheet.seats, ...participants] });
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
        return adding.run(() => addNewcomer(answer.name));
    }
  }

  function back(): Promise<void> {
    const { rows, seats } = sheet;
    if (seats.length > 0) return write({ seats: seats.slice(0, -1) });
    return write({ rows: rows.slice(0, -1), seats: rows.at(-1)?.seats ?? [] });
  }

  const remove = (gone: ParticipantId): Promise<void> =>
    write(restrictedTo(sheet, (id) => id !== gone));

  async function save(): Promise<void> {
    const saved = m.desk_paper_saved(comingRound(live, stage));
    await desk.advance({ type: 'enterRound', round, matches, byes });
    desk.paperRound = undefined;
    storeSheet(live.id, round, blankSheet());
    toast(saved);
    if (desk.step.kind === 'enter') await typeInRound(desk);
  }
</script>

<section class="card stack" aria-label={m.desk_from_paper()}>
  <div class="row spread">
    <h2 class="clamp">
      {#if isComplete}
        {m.desk_paper_complete()}
      {:else}
        {m.table_n({ table: freeTables(settings, matches.length + 1).at(-1)! })}{sheet.seats
          .length > 0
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
      <Button variant={isComplete ? 'primary' : 'secondary'} size="large" onclick={save}>
        {isComplete
          ? m.desk_paper_save(comingRound(live, stage))
          : m.desk_paper_save_without({ count: remaining.length })}
      </Button>
    {/if}
  </div>
</section>

{#if sheet.rows.length > 0}
  <SheetRows {sheet} {stage} onremove={remove} />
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
