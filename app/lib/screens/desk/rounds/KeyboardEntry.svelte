<!-- @component A stack of slips by keyboard alone. Typing never waits for the server. -->
<script lang="ts">
  import type { ParticipantId, Result } from '$engine';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { namesOf } from '$lib/live/text/names.ts';
  import { resultText } from '$lib/shared/text/results.ts';
  import Notice from '$lib/shared/ui/Notice.svelte';
  import { podForfeits } from '$view/forfeits.ts';
  import { searchKey } from '$view/names.ts';
  import type { MatchView, RoundView } from '$protocol/view.ts';
  import { onMount } from 'svelte';
  import { getDesk } from '../desk.svelte.ts';
  import { resultHint, results, type Answer, type Question } from '../paper/answers.ts';
  import Prompter from '../paper/Prompter.svelte';
  import Entered from './Entered.svelte';
  import { rowsFound, rowsOf, rowText } from './rows.ts';

  const { number, round }: { number: number; round: RoundView } = $props();

  /** After the Result come the Seats whose Drop box is ticked, as in "21 d2". */
  const DROPS = /(\s+d[1-5])+$/i;

  const live = getTournament();
  const { slips } = getDesk();
  let typed = $state('');
  /** The Match is kept as it was shown, so that a Result is refused after a repair in between. */
  let chosen = $state.raw<MatchView>();
  let prompter: Prompter;

  const matchAt = (table?: number): MatchView | undefined =>
    round.matches.find((match) => match.table === table);
  const current = $derived(matchAt(chosen?.table));

  const describe = (seats: ParticipantId[], result: Result): string =>
    resultText(seats, result, round.bestOf, live.nameOf);
  const standing = $derived(
    current?.wins && describe(current.seats, { ...current, wins: current.wins }),
  );
  const unfit = $derived(chosen ? m.floor_entry_no_result() : m.floor_entry_no_table());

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
    // "Team D1" is a name, and drops nobody.
    if (seats.some((id) => searchKey(live.nameOf(id)) === searchKey(text))) {
      return { score: text, leavers: [] };
    }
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
    const forfeits = podForfeits(live.view, round.phase, current ?? chosen);
    const table = { phase: round.phase, bestOf: round.bestOf, seats: chosen.seats, forfeits };
    const { score, leavers } = slipOf(chosen, text);
    const names = namesOf(live, leavers);
    const found = results(live, table, score);
    const answers = (score ? found.answers : []).map((answer) =>
      leavers.length > 0
        ? { ...answer, label: m.floor_entry_drop({ result: answer.label, names }), leavers }
        : answer,
    );
    return {
      label: rowText(live.nameOf, chosen),
      hint: `${resultHint(live, table)} ${m.floor_entry_hint_drop()}`,
      answers,
      isClear: found.isClear,
    };
  });

  function type(text: string): void {
    const [, table, rest = ''] = (chosen ? null : /^\s*(\d+)\s(.*)$/.exec(text)) ?? [];
    const match = matchAt(Number(table));
    chosen ??= match;
    typed = match ? rest : text;
  }

  /** Left in the field, a slip that cannot be right would swallow the next. */
  function refuse(): void {
    // Enter also stands for the space, and then the score that follows would pass for a table.
    const isUnclear = question.answers.length > 0;
    if (!chosen && (isUnclear || !/\S\s+\S/.test(typed))) return;
    const problem = isUnclear ? m.floor_entry_unclear() : unfit;
    slips.list({ round: number, table: chosen?.table, text: typed, problem });
    [chosen, typed] = [undefined, ''];
  }

  function save(
    { table, seats }: MatchView,
    { result, label: text, leavers = [] }: Extract<Answer, { kind: 'result' }>,
  ): void {
    const isOther = current?.status !== 'final' && standing !== describe(seats, result);
    const command = { type: 'setResult', round: number, table, seats, ...result } as const;
    void slips.save(command, leavers, { text, replaced: isOther ? standing : undefined });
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
    {unfit}
    onunfit={refuse}
    onanswer={take}
    onback={() => (chosen = undefined)}
  />
  {#if standing}<Notice tone="warn">{m.floor_entry_replaces({ result: standing })}</Notice>{/if}
  <Entered slips={slips.of(number)} onremove={slips.remove} />
</section>

<style>
  section {
    --gap: 0.5rem;
  }
</style>
