<!-- @component One figure's working, as a sum on paper. -->
<script lang="ts">
  import type { MeanTerm, ShareWorking, Working } from '$engine';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import type { TiebreakerColumn } from '$lib/shared/text/tiebreakers.ts';
  import { limitText, shareText } from './wording.ts';

  interface Props {
    working: Working;
    figure: number;
    column: TiebreakerColumn;
    byes: number;
  }

  const { working, figure, column, byes }: Props = $props();

  interface Sheet {
    lines: { label: string; detail?: string; value: string }[];
    total: string;
    notes: (string | false | undefined)[];
  }

  const live = getTournament();
  const phantoms = {
    bye: m.why_phantom_bye,
    'empty-seat': m.why_phantom_seat,
    'assigned-loss': m.why_phantom_loss,
  };

  const detailOf = (share: ShareWorking): string =>
    [shareText(share), limitText(share)].filter(Boolean).join(', ');

  function lineOf(term: MeanTerm): Sheet['lines'][number] {
    const value = column.write(term.value);
    if (term.source !== 'opponent') return { label: phantoms[term.source](), value };
    const detail = term.working?.method === 'share' ? detailOf(term.working) : undefined;
    return { label: live.nameOf(term.id), detail, value };
  }

  const sheet: Sheet = $derived.by(() => {
    switch (working.method) {
      case 'share':
        return {
          lines: [],
          total: detailOf(working),
          notes: [byes > 0 && working.unit === 'game-points' && m.why_bye_games()],
        };
      case 'mean': {
        const { terms, frozenAfter, repeats } = working;
        return {
          lines: terms.map(lineOf),
          total: terms.length > 0 ? m.why_mean({ count: terms.length }) : m.why_no_opponents(),
          notes: [
            byes > 0 && !terms.some(({ source }) => source === 'bye') && m.why_bye_left_out(),
            frozenAfter !== undefined && m.why_frozen({ round: frozenAfter }),
            repeats !== undefined && m.why_repeats(),
          ],
        };
      }
      case 'pooled': {
        const { terms, of } = working;
        const sum = (key: 'part' | 'whole'): number =>
          terms.reduce((all, term) => all + term[key], 0);
        return {
          lines: terms.map(({ id, part, whole }) => ({
            label:
              of === 'opponents' ? live.nameOf(id) : m.why_opponents_of({ name: live.nameOf(id) }),
            value: `${part} / ${whole}`,
          })),
          total: shareText({ unit: 'match-points', part: sum('part'), whole: sum('whole') }),
          notes: [m.why_pooled()],
        };
      }
      case 'sum':
        return {
          lines: working.terms.map(({ round, value }) => ({
            label: m.round_n({ round }),
            value: column.write(value),
          })),
          total: m.why_sum(),
          notes: [],
        };
    }
  });
</script>

<table class="table small" aria-label={column.short}>
  <tbody>
    {#each sheet.lines as { label, detail, value }, index (index)}
      <tr>
        <th scope="row">
          {label}
          {#if detail}<span class="muted">{detail}</span>{/if}
        </th>
        <td>{value}</td>
      </tr>
    {/each}
    <tr class="total">
      <th scope="row">{sheet.total}</th>
      <td>{column.write(figure)}</td>
    </tr>
  </tbody>
</table>
{#each sheet.notes.filter(Boolean) as note (note)}<p class="small muted">{note}</p>{/each}

<style>
  span {
    margin-left: 0.3rem;
    font-stretch: 88%;
  }

  .table .total {
    font-weight: 700;
    border-top-color: var(--line-strong);
  }
</style>
