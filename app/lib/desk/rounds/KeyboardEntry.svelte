<!-- @component A stack of slips by keyboard alone. Typing never waits for the server. -->
<script lang="ts">
  import type { ParticipantId } from '$engine';
  import { failureText } from '$lib/api/client.ts';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { namesOf } from '$lib/text/names.ts';
  import { resultText } from '$lib/text/results.ts';
  import Badge from '$lib/ui/Badge.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import { toast } from '$lib/ui/toasts.svelte.ts';
  import type { MatchView, RoundView } from '$protocol/view.ts';
  import { onMount } from 'svelte';
  import { resultHint, results, type Answer, type Question } from '../paper/answers.ts';
  import Prompter from '../paper/Prompter.svelte';
  import { rowsFound, rowsOf, rowText } from './rows.ts';

  const { number, round }: { number: number; round: RoundView } = $props();

  interface Entry {
    table: number;
    text: string;
    isSaved?: boolean;
    problem?: string;
  }

  const RECENT = 3;
  /** After the Result, the Seats whose Drop box is ticked: "21 d2". */
  const DROPS = /(\s+d[1-5])+$/i;

  const live = getTournament();
  let typed = $state('');
  /** As it was shown, so that a repair in between is refused. */
  let chosen = $state.raw<MatchView>();
  let entries: Entry[] = $state([]);
  let prompter: Prompter;
  // One after another, so that a table typed twice keeps the later Result.
  let sending = Promise.resolve();

  const matchAt = (table?: number): MatchView | undefined =>
    round.matches.find((match) => match.table === table);
  const current = $derived(matchAt(chosen?.table));

  function tablesFor(text: string): Answer[] {
    const rows = rowsOf({ matches: round.matches, byes: [] });
    const found = /^\d*$/.test(text)
      ? rows.filter(({ table }) => table === Number(text))
      : rowsFound(live, rows, text);
    return found.map((row) => ({
      kind: 'seat',
      id: row.seats[0]!,
      label: rowText(live.nameOf, row),
    }));
  }

  /** A Seat that the table does not have leaves no score, so that nothing is saved. */
  function slipOf({ seats }: MatchView, text: string): { score: string; leavers: ParticipantId[] } {
    const ticked = DROPS.exec(text)?.[0].match(/\d/g)?.map(Number) ?? [];
    return {
      score: ticked.some((seat) => seat > seats.length) ? '' : text.replace(DROPS, ''),
      leavers: seats.filter((_, i) => ticked.includes(i + 1)),
    };
  }

  const question: Question = $derived.by(() => {
    const text = typed.trim();
    if (!chosen) {
      const answers = tablesFor(text);
      const hint = round.bestOf > 1 ? m.floor_entry_hint() : m.floor_entry_hint_winner();
      return { label: m.table(), hint, answers, isClear: answers.length === 1 };
    }
    const table = { stage: round.stage, seats: chosen.seats };
    const { score, leavers } = slipOf(chosen, text);
    const names = namesOf(live, leavers);
    const answers = (score ? results(live, table, score) : []).map((answer) =>
      leavers.length > 0
        ? { ...answer, label: m.floor_entry_drop({ result: answer.label, names }), leavers }
        : answer,
    );
    return {
      label: rowText(live.nameOf, chosen),
      hint: `${resultHint(live, table)} ${m.floor_entry_hint_drop()}`,
      answers,
      isClear: true,
    };
  });

  function type(text: string): void {
    const [, table, rest = ''] = (chosen ? null : /^\s*(\d+)\s(.*)$/.exec(text)) ?? [];
    const match = matchAt(Number(table));
    chosen ??= match;
    typed = match ? rest : text;
  }

  function save(
    { table, seats }: MatchView,
    { result, label: text, leavers = [] }: Extract<Answer, { kind: 'result' }>,
  ): void {
    const earlier = entries.filter(
      (entry, index) => entry.table !== table && (!entry.isSaved || index < RECENT - 1),
    );
    entries = [{ table, text }, ...earlier];
    const entry = entries[0]!;
    const command = { type: 'setResult', round: number, table, seats, ...result } as const;
    sending = sending.then(async () => {
      try {
        await live.send(command);
        for (const participant of leavers) {
          if (live.participantsById.get(participant)?.dropped) continue;
          await live.send({ type: 'dropParticipant', participant });
        }
        entry.isSaved = true;
      } catch (failure) {
        entry.problem = failureText(failure);
        toast(`${m.table_n({ table })}: ${entry.problem}`, 'bad');
      }
    });
  }

  function take(answer: Answer): void {
    if (chosen && answer.kind === 'result') save(chosen, answer);
    chosen = round.matches.find(({ seats }) => answer.kind === 'seat' && seats[0] === answer.id);
  }

  onMount(() => prompter.focus());
</script>

<section class="card stack no-print" aria-label={m.floor_entry()}>
  <Prompter
    bind:this={prompter}
    bind:typed={() => typed, type}
    {question}
    unfit={chosen ? m.floor_entry_no_result() : m.floor_entry_no_table()}
    onanswer={take}
    onback={() => (chosen = undefined)}
  />
  {#if current?.wins}
    {const now = $derived({ ...current, wins: current.wins })}
    <Notice tone="warn">
      {m.floor_entry_replaces({ result: resultText(now.seats, now, round.bestOf, live.nameOf) })}
    </Notice>
  {/if}
  <ul class="divided" role="list" aria-label={m.floor_entry_list()} hidden={entries.length === 0}>
    {#each entries as { table, text, isSaved, problem } (table)}
      <li class="row spread">
        <span><strong>{m.table_n({ table })}:</strong> {text}</span>
        {#if problem}
          <Badge tone="bad">{m.floor_entry_failed()}</Badge>
          <p class="small">{problem}</p>
        {:else if isSaved}
          <Badge tone="good">{m.floor_entry_saved()}</Badge>
        {:else}
          <Badge>{m.floor_entry_saving()}</Badge>
        {/if}
      </li>
    {/each}
  </ul>
</section>

<style>
  section {
    --gap: 0.5rem;
  }

  li {
    padding-block: 0.35rem;
  }

  p {
    width: 100%;
    color: var(--bad);
  }
</style>
