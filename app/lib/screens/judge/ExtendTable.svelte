<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { extraTimeText } from './extra-time.ts';
  import MinuteButtons from './MinuteButtons.svelte';

  const { round, table }: { round: number; table: number } = $props();

  const live = getTournament();
  const match = $derived(live.view.rounds[round - 1]?.matches.find((one) => one.table === table));
</script>

{#if live.view.clock && !live.view.clock.purpose}
  <div class="row" role="group" aria-label={m.floor_extension()}>
    <p role="status">
      <span class="eyebrow">{m.floor_extension()}</span>
      <strong>{extraTimeText(match?.extraMs)}</strong>
    </p>
    <MinuteButtons
      steps={[-1, 1, 3, 5]}
      onadd={(ms) => live.send({ type: 'extendTable', round, table, ms })}
    />
  </div>
{/if}

<style>
  .row {
    --gap: 0.3rem;
  }

  p {
    display: grid;
    flex: 1;
    line-height: 1.25;
  }
</style>
