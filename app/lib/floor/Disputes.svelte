<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/ui/Button.svelte';
  import { roundInPlay } from '$protocol/progress.ts';
  import Versions from './Versions.svelte';

  const { onopen }: { onopen: (table: number) => void } = $props();

  const SHOWN = 10;

  const live = getTournament();
  const round = $derived(live.view.rounds.length);
  const running = $derived(roundInPlay(live.view));
  const disputed = $derived(running?.matches.filter(({ status }) => status === 'disputed') ?? []);
</script>

{#each disputed.slice(0, SHOWN) as match (match.table)}
  {const { table, seats } = $derived(match)}
  <section class="stack" aria-label={m.desk_dispute_at({ table })}>
    <h3>{m.desk_dispute_at({ table })}</h3>
    <Versions
      {match}
      bestOf={running?.bestOf ?? 1}
      onpick={(result) => live.send({ type: 'setResult', round, table, seats, ...result })}
    />
    <Button size="small" variant="ghost" onclick={() => onopen(table)}>
      {m.desk_neither()}
    </Button>
  </section>
{/each}

<style>
  section {
    --gap: 0.5rem;
    padding: 0.75rem 0.75rem 0.4rem;
    background: var(--sunken);
    border: 2px solid var(--bad);
    border-radius: var(--radius-large);
  }

  h3 {
    color: var(--bad);
  }
</style>
