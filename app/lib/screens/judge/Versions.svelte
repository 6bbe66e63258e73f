<!-- @component What each side of a dispute says; a tap makes it the Result. -->
<script lang="ts">
  import type { ParticipantId, Result } from '$engine';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { resultText } from '$lib/shared/text/results.ts';
  import Button from '$lib/shared/ui/Button.svelte';
  import type { MatchView } from '$protocol/view.ts';

  interface Props {
    match: MatchView;
    bestOf: number;
    onpick: (result: Result) => unknown;
  }

  const { match, bestOf, onpick }: Props = $props();

  const live = getTournament();
  const { seats, wins, draws, forfeits, scores, by, objection } = $derived(match);
</script>

{#snippet version(who: ParticipantId, result: Result)}
  <Button onclick={() => onpick(result)}>
    <span class="version">
      <span class="small muted clamp">{m.desk_says({ name: live.nameOf(who) })}</span>
      {resultText(seats, result, bestOf, live.nameOf)}
    </span>
  </Button>
{/snippet}

{#if wins && by}{@render version(by, { wins, draws, forfeits, scores })}{/if}
{#if objection?.result}
  {@render version(objection.by, objection.result)}
{:else if objection}
  <p class="small">{m.desk_objects({ name: live.nameOf(objection.by) })}</p>
{/if}

<style>
  .version {
    display: grid;
    gap: 0.15rem;
    min-width: 0;
    padding-block: 0.2rem;
    overflow-wrap: anywhere;
  }

  .muted {
    font-weight: 450;
  }
</style>
