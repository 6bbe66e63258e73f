<script lang="ts">
  import { rulesets, usesHeadToHead, type Separation } from '$engine';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import type { TiebreakerColumn } from '$lib/shared/text/tiebreakers.ts';
  import { scoringPhase, systemAt } from '$view/plan.ts';
  import { tellApart } from './wording.ts';

  interface Props {
    gap: Separation;
    rank: number;
    columns: TiebreakerColumn[];
    isAbove?: boolean;
  }

  const { gap, rank, columns, isAbove = false }: Props = $props();

  const live = getTournament();
  const reason = $derived.by(() => {
    const { ruleset } = live.view.settings;
    const system = systemAt(live.view, scoringPhase(live.view));
    if (gap.by === 'lot') {
      return usesHeadToHead(rulesets[ruleset], system) ? m.why_by_lot_or_match() : m.why_by_lot();
    }
    if (gap.by === 'head-to-head') return (isAbove ? m.why_won_match : m.why_lost_match)(gap);
    if (gap.by === 'disqualification') return m.why_by_disqualification();
    if (gap.by === 'phase') return m.why_by_phase();
    if (gap.by === 'points') return (isAbove ? m.why_more_points : m.why_fewer_points)(gap);
    const column = columns.find(({ key }) => key === gap.name)!;
    const [theirs, own] = tellApart(column, gap.theirs, gap.own);
    const figures = { name: column.short, theirs, own };
    return (isAbove ? m.why_higher : m.why_lower)(figures);
  });
</script>

<li>
  <span class="numeral">{rank}</span>
  <div>
    <p>{live.nameOf(gap.id)}</p>
    <p class="small muted">{reason}</p>
  </div>
</li>
