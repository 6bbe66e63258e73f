<!-- @component The Phases as a line of steps, with the one that is being played marked. -->
<script lang="ts">
  import { phaseDetails, phaseName } from '$lib/live/text/phases.ts';
  import { m } from '$lib/paraglide/messages.js';
  import type { TournamentView } from '$protocol/view.ts';
  import { lengthOf } from '$view/lengths.ts';
  import { planOf } from '$view/plan.ts';
  import Check from '@lucide/svelte/icons/check';

  const { view, turnout }: { view: TournamentView; turnout?: number } = $props();

  const { settings } = $derived(view);
  const current = $derived(view.openings.length - (view.status === 'finished' ? 0 : 1));
</script>

<ol role="list" aria-label={m.settings_phases()}>
  {#each { length: planOf(settings).length }, index (index)}
    <li class={{ done: index < current }} aria-current={index === current && 'step'}>
      <span class="mark numeral">
        {#if index < current}
          <Check size="0.9em" strokeWidth={3.5} role="img" aria-label={m.phase_done()} />
        {:else}{index + 1}{/if}
      </span>
      <span>
        <strong>{phaseName(settings, index)}</strong>
        <span class="small muted">
          {phaseDetails(settings, index, lengthOf(view, index, turnout))}
        </span>
      </span>
    </li>
  {/each}
</ol>

<style>
  li {
    position: relative;
    display: grid;
    grid-template-columns: 1.5rem minmax(0, 1fr);
    gap: 0.6rem;
    line-height: 1.5rem;
    overflow-wrap: anywhere;
  }

  li:not(:last-child) {
    padding-bottom: 0.5rem;
  }

  li:not(:last-child)::before {
    content: '';
    position: absolute;
    inset: 1.5rem auto 0 calc(0.75rem - 1px);
    width: 2px;
    background: var(--line);
  }

  .mark {
    display: grid;
    place-items: center;
    height: 1.5rem;
    color: var(--muted);
    background: var(--sunken);
    border-radius: 50%;
  }

  strong {
    margin-right: 0.25rem;
  }

  .done .mark {
    color: var(--good);
    background: var(--good-soft);
  }

  [aria-current='step'] .mark {
    color: var(--on-amber);
    background: var(--amber);
  }
</style>
