<!-- @component "Why am I 9th?": what parts a row from its neighbours, and each figure worked out. -->
<script lang="ts">
  import { explainStanding, rulesets, type ParticipantId } from '$engine';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { meaningOf } from '$lib/shared/text/tiebreaker-meanings.ts';
  import { tiebreakerColumns } from '$lib/shared/text/tiebreakers.ts';
  import ParticipantName from '$lib/live/parts/ParticipantName.svelte';
  import { rankingOf } from '$lib/live/parts/ranking.ts';
  import Dialog from '$lib/shared/ui/Dialog.svelte';
  import Notice from '$lib/shared/ui/Notice.svelte';
  import { isElimination } from '$view/plan.ts';
  import Neighbour from './Neighbour.svelte';
  import WorkingOut from './WorkingOut.svelte';
  import { ordinal } from './wording.ts';

  const { id, onclose }: { id: ParticipantId; onclose: () => void } = $props();

  const live = getTournament();
  const { ruleset, tableSize } = $derived(live.view.settings);
  const scoring = $derived(rulesets[ruleset].scoring(tableSize));
  const columns = $derived(tiebreakerColumns(ruleset));
  const why = $derived(explainStanding(live.ranked.record, id));
  const ranking = $derived(rankingOf(live));
  const rows = $derived(ranking.sections.flatMap((section) => section.rows));
  const place = $derived(ordinal(rows.find((row) => row.id === id)?.rank ?? why.rank));
  const title = $derived(
    id === live.viewer.participant
      ? m.why_title_mine({ place })
      : m.why_title({ name: live.nameOf(id), place }),
  );
  const deciding = $derived(
    [why.above, why.below].map((gap) => (gap?.by === 'tiebreaker' ? gap.name : undefined)),
  );
  const earnings = $derived(
    [
      { label: m.why_wins(), count: why.tally.wins, each: scoring.win },
      { label: m.why_byes(), count: why.tally.byes, each: scoring.bye },
      { label: m.why_draws(), count: why.tally.draws, each: scoring.draw },
      { label: m.why_losses(), count: why.tally.losses, each: scoring.loss },
    ].filter(({ count }) => count > 0),
  );
</script>

<Dialog {title} {onclose}>
  {#if isElimination(live.view, 0)}
    <p>{m.why_elimination()}</p>
  {:else}
    {#if ranking.open}
      <Notice>{m.standings_round_open({ round: live.view.rounds.length })}</Notice>
    {:else if live.view.status === 'finished' && live.hasBracket}
      <Notice>{m.why_after_cut({ place: ordinal(why.rank) })}</Notice>
    {/if}

    <ol class="card flush divided" role="list" aria-label={m.why_neighbours()}>
      {#if why.above}<Neighbour gap={why.above} rank={why.rank - 1} {columns} isAbove />{/if}
      <li class="mine">
        <span class="numeral">{why.rank}</span>
        <strong><ParticipantName {id} /></strong>
      </li>
      {#if why.below}<Neighbour gap={why.below} rank={why.rank + 1} {columns} />{/if}
    </ol>

    <div class="divided">
      <details>
        <summary><span>{m.points()}</span><span class="numeral">{why.points}</span></summary>
        <table class="table small">
          <tbody>
            {#each earnings as { label, count, each } (label)}
              <tr>
                <th scope="row">{label}</th>
                <td class="muted">{count} × {each}</td>
                <td>{count * each}</td>
              </tr>
            {/each}
          </tbody>
        </table>
      </details>
      {#each why.tiebreakers as { name, figure, working }, index (name)}
        {const column = $derived(columns[index]!)}
        <details open={deciding.includes(name) || (index === 0 && !deciding.some(Boolean))}>
          <summary>
            <span>{column.short}</span><span class="numeral">{column.write(figure)}</span>
          </summary>
          <div class="stack" style:--gap="0.5rem">
            <p class="small muted">{meaningOf(name)}</p>
            {#if working}<WorkingOut {working} {figure} {column} byes={why.tally.byes} />{/if}
          </div>
        </details>
      {/each}
    </div>
  {/if}
</Dialog>

<style>
  ol {
    flex: none;
    box-shadow: none;
  }

  ol > :global(li) {
    display: grid;
    grid-template-columns: minmax(1.5rem, auto) minmax(0, 1fr);
    align-items: baseline;
    gap: 0.6rem;
    padding: 0.6rem 0.85rem;
  }

  ol :global(.numeral),
  summary .numeral {
    font-size: 1.35rem;
  }

  summary {
    padding-block: 0.7rem;
    font-weight: 680;
    cursor: pointer;
  }

  summary .numeral {
    float: right;
  }

  details[open] {
    padding-bottom: 0.75rem;
  }

  details :global(:where(th, td)) {
    padding: 0.35rem 0 0.35rem 0.75rem;
  }

  details :global(.table th:first-child) {
    width: 100%;
    padding-inline-start: 0;
    overflow-wrap: anywhere;
  }

  details :global(.table td) {
    padding-inline-end: 0;
    text-align: end;
    white-space: nowrap;
  }
</style>
