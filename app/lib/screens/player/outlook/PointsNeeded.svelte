<!-- @component "What do I need for Day 2?", where a number of points leads there. -->
<script lang="ts">
  import { phaseName } from '$lib/live/text/phases.ts';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import type { OwnNeeds } from '$protocol/views.ts';

  const { gate, needs }: { gate: number; needs: OwnNeeds } = $props();

  /** Further ways take ever more draws, and nobody plans for those. */
  const WAYS_SHOWN = 3;

  const live = getTournament();
  const id = $props.id();
  const { has, points: missing, rounds } = $derived(needs);
  const ways = $derived(needs.ways.slice(-WAYS_SHOWN).reverse());

  function wayText({ wins, draws }: OwnNeeds['ways'][number]): string {
    const texts = { wins: m.needs_wins({ count: wins }), draws: m.needs_draws({ count: draws }) };
    if (wins && draws) return m.needs_both(texts);
    return wins ? texts.wins : draws ? texts.draws : m.needs_play();
  }
</script>

<section class="card stack" aria-labelledby={id}>
  <h2 {id}>{m.needs_title({ name: phaseName(live.view.settings, gate) })}</h2>
  {#if missing === 0}
    <p class="answer done">{m.needs_done()}</p>
  {:else}
    <div class="bar" style:--share={has / (has + missing)}></div>
    <p class="small muted">{m.needs_have({ have: has, points: has + missing })}</p>
    {#if ways.length === 0}
      <p class="answer">{rounds > 0 ? m.needs_out() : m.needs_over()}</p>
    {:else}
      <p>{m.needs_in_rounds({ count: rounds })}</p>
      <ul class="answer" role="list">
        {#each ways as way, index (way.wins)}
          <li class={{ muted: index > 0 }}>
            {index > 0 ? m.needs_or({ way: wayText(way) }) : wayText(way)}
          </li>
        {/each}
      </ul>
    {/if}
  {/if}
</section>

<style>
  section {
    --gap: 0.4rem;
  }

  h2 {
    margin-bottom: 0.3rem;
    font-size: 1.3rem;
  }

  .bar {
    height: 0.5rem;
    background: linear-gradient(var(--good) 0 0) 0 / calc(100% * var(--share)) no-repeat
      var(--sunken);
    border-radius: 0.25rem;
  }

  .answer {
    font-weight: 620;
  }

  .done {
    color: var(--good);
  }

  li:first-child {
    font-size: 1.5rem;
    font-stretch: 80%;
    font-weight: 740;
  }
</style>
