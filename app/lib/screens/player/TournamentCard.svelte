<!-- @component How the Tournament stands, for somebody who neither plays nor follows a name. -->
<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import WithField from '$lib/live/WithField.svelte';
  import { m } from '$lib/paraglide/messages.js';
  import { runningRound } from '$view/progress.ts';
  import { championsOf } from '$view/champions.ts';
  import Ban from '@lucide/svelte/icons/ban';
  import Flag from '@lucide/svelte/icons/flag';
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import Trophy from '@lucide/svelte/icons/trophy';
  import Facts from './Facts.svelte';
  import { factsOf } from './event-facts.ts';
  import Stage from './Stage.svelte';
  import Statement from './Statement.svelte';

  const live = getTournament();
  const { status } = $derived(live.view);
  const matches = $derived(runningRound(live.view)?.matches);
</script>

<Stage>
  {#if status === 'registration'}
    <Facts facts={factsOf(live.view, live.overview.size).filter(({ brief }) => brief)} />
  {:else if status === 'cancelled'}
    <Statement icon={Ban} title={m.now_cancelled()} text={m.now_cancelled_text()} />
  {:else if status === 'finished'}
    <WithField>
      {#each championsOf(live) as { id, division } (id)}
        <Statement
          icon={Trophy}
          title={live.nameOf(id)}
          text={division ? m.now_has_won_division({ division }) : m.now_has_won()}
        />
      {:else}
        <Statement icon={Flag} title={m.now_over()} text={m.now_finished_text()} />
      {/each}
    </WithField>
  {:else if matches && live.hasField}
    {const reported = $derived(matches.filter(({ wins }) => wins).length)}
    <label>
      {m.results_in({ reported, total: matches.length })}
      <progress value={reported} max={matches.length}></progress>
    </label>
  {:else if !matches}
    <Statement icon={Hourglass} title={m.now_between()} text={m.now_between_text()} />
  {/if}
</Stage>

<style>
  progress {
    display: block;
    width: 100%;
    height: 0.5rem;
    margin-top: 0.4rem;
    overflow: hidden;
    appearance: none;
    background: var(--sunken);
    border: 0;
    border-radius: 1rem;
  }

  ::-webkit-progress-bar {
    background: none;
  }

  ::-webkit-progress-value {
    background: var(--amber);
  }

  ::-moz-progress-bar {
    background: var(--amber);
  }
</style>
