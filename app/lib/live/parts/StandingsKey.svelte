<script lang="ts">
  import { rulesets, usesHeadToHead } from '$engine';
  import { phaseName } from '$lib/live/text/phases.ts';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { meaningOf } from '$lib/shared/text/tiebreaker-meanings.ts';
  import type { TiebreakerColumn } from '$lib/shared/text/tiebreakers.ts';
  import { nextDay, nextGate } from '$view/gates.ts';
  import { scoringPhase, systemAt } from '$view/plan.ts';

  interface Props {
    columns: TiebreakerColumn[];
    hasCutLine: boolean;
    /** Each Division or group has a line of its own. */
    isDivided: boolean;
  }

  const { columns, hasCutLine, isDivided }: Props = $props();

  const live = getTournament();
  const { ruleset, tableSize, cutSize } = $derived(live.view.settings);
  const system = $derived(systemAt(live.view, scoringPhase(live.view)));
  const scoring = $derived(rulesets[ruleset].scoring(tableSize));
</script>

{#if live.bracket && live.view.status === 'finished'}
  <p class="small muted">{m.ranking_bracket()}</p>
{:else if hasCutLine && (isDivided || live.view.settings.divisions.length > 0)}
  <p class="small muted">{m.cut_lines_explained()}</p>
{:else if hasCutLine}
  {const gate = $derived(nextGate(live.view))}
  <p class="small muted">
    {gate && (!cutSize || gate === nextDay(live.view))
      ? m.gate_line({ name: phaseName(live.view.settings, gate) })
      : m.cut_line_explained({ size: cutSize })}
  </p>
{/if}
<details class="small no-print">
  <summary>{m.ranking_question()}</summary>
  <div class="stack">
    {#if live.bracket && live.view.status !== 'finished'}<p>{m.ranking_bracket()}</p>{/if}
    <p>{m.ranking_order()}</p>
    {#if usesHeadToHead(rulesets[ruleset], system)}<p>{m.why_head_to_head()}</p>{/if}
    <dl>
      <dt>{m.points_short()}</dt>
      <dd>{m.ranking_points(scoring)}</dd>
      {#each columns as { key, short } (short)}
        <dt>{short}</dt>
        <dd>{meaningOf(key)}</dd>
      {/each}
    </dl>
    {#if scoring.floor > 0}
      <p>{m.ranking_floor({ percent: Math.round(scoring.floor * 100) })}</p>
    {/if}
  </div>
</details>

<style>
  summary {
    padding-block: 0.5rem;
    font-weight: 620;
    color: var(--link);
  }

  div,
  dl {
    gap: 0.5rem 1rem;
  }

  dl {
    display: grid;
    grid-template-columns: auto 1fr;
  }

  dt {
    font-weight: 680;
  }
</style>
