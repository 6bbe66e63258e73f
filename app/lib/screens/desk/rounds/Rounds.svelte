<!-- @component Every Round, with the one that needs the Organizer shown first. -->
<script lang="ts">
  import { cutMismatches } from '$engine';
  import Results from '$lib/screens/judge/Results.svelte';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { namesOf } from '$lib/live/text/names.ts';
  import { roundName } from '$lib/live/text/rounds.ts';
  import Notice from '$lib/shared/ui/Notice.svelte';
  import { isElimination } from '$view/plan.ts';
  import { onDestroy } from 'svelte';
  import { getDesk } from '../desk.svelte.ts';
  import PaperRound from '../paper/PaperRound.svelte';
  import NotPlaying from '../repair/NotPlaying.svelte';
  import { comingRound } from '../wording.ts';
  import KeyboardEntry from './KeyboardEntry.svelte';
  import Preview from './Preview.svelte';
  import RoundTools from './RoundTools.svelte';

  const live = getTournament();
  const desk = getDesk();

  const started = $derived(live.view.rounds.length);
  const paperPhase = $derived(
    desk.step.kind === 'enter' && desk.step.round > started ? desk.step.phase : undefined,
  );
  const comingPhase = $derived(paperPhase ?? desk.preview?.phase);
  const latest = $derived(started + (comingPhase === undefined ? 0 : 1));
  // The Organizer's choice holds until there is another Round.
  const shown = $derived(desk.lookingBack?.from === latest ? desk.lookingBack.round : latest);
  const round = $derived(live.view.rounds[shown - 1]);
  const previewFollows = $derived(desk.preview && isElimination(live.view, desk.preview.phase));
  const misplaced = $derived(
    live.bracket ? cutMismatches(live.record).flatMap(({ participants }) => participants) : [],
  );

  // Slips are typed for the running Round, whichever was being looked at.
  $effect(() => {
    if (desk.isTyping) desk.lookingBack = undefined;
  });
  onDestroy(() => (desk.lookingBack = undefined));
</script>

<div class="rounds row">
  <select
    aria-label={m.round()}
    bind:value={() => shown, (round) => (desk.lookingBack = { round, from: latest })}
  >
    {#each { length: started }, index (index)}
      <option value={index + 1}>{roundName(live, index + 1)}</option>
    {/each}
    {#if comingPhase !== undefined}
      {const coming = $derived(comingRound(live, comingPhase))}
      <option value={latest}>
        {paperPhase === undefined ? m.desk_preview_of(coming) : coming.title}
      </option>
    {/if}
  </select>
  <RoundTools />
  <div class="round stack">
    {#if misplaced.length > 0}
      <Notice tone="warn">{m.desk_mismatch({ names: namesOf(live, misplaced) })}</Notice>
    {/if}

    {#key shown}
      {#if round}
        {#if shown < latest}<Notice>
            {previewFollows ? m.desk_earlier_round_bracket() : m.desk_earlier_round()}
          </Notice>{/if}
        {#if desk.isTyping && round.status === 'running'}<KeyboardEntry
            number={shown}
            {round}
          />{/if}
        <Results {round} onopen={(table) => (desk.editing = { round: shown, table })} />
        {#if round.status === 'running'}<NotPlaying />{/if}
      {:else if paperPhase !== undefined}
        <PaperRound number={shown} phase={paperPhase} />
      {:else if desk.preview}
        <Preview preview={desk.preview} />
      {/if}
    {/key}
  </div>
</div>

<style>
  .rounds {
    --gap: 1rem 0.5rem;
  }

  .round {
    width: 100%;
  }

  select {
    margin-right: auto;
    width: auto;
    max-width: 100%;
    font-weight: 680;
  }
</style>
