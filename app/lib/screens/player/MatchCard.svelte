<script lang="ts">
  import { rulesets, type ParticipantId } from '$engine';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { formatList, formatTimeLeft } from '$lib/shared/text/format.ts';
  import { timeUpRule } from '$lib/shared/text/labels.ts';
  import Flaps from '$lib/shared/ui/Flaps.svelte';
  import Lazy from '$lib/shared/ui/Lazy.svelte';
  import Notice from '$lib/shared/ui/Notice.svelte';
  import { timeLeftMs } from '$view/progress.ts';
  import type { MatchView, RoundView } from '$protocol/view.ts';
  import PodTable from './PodTable.svelte';
  import Reporting from './Reporting.svelte';
  import NeedsOffer from './outlook/NeedsOffer.svelte';
  import Stage from './Stage.svelte';

  interface Props {
    subject: ParticipantId;
    match: MatchView;
    round: RoundView;
  }

  const { subject, match, round }: Props = $props();

  /** In large type, such a name would take many lines or break inside a word. */
  const LONG_NAME = /.{25}|[^\s-]{12}/;

  const live = getTournament();
  const { settings, clock } = $derived(live.view);
  const opponent = $derived(match.seats.find((id) => id !== subject) ?? subject);
  const members = $derived(live.participantsById.get(opponent)?.members);
  const extraMs = $derived(match.extraMs ?? 0);
  const timeIsUp = $derived(clock !== null && timeLeftMs(clock, live.now) + extraMs <= 0);
  const mayCallJudge = $derived(
    settings.judgeCalls && settings.mode === 'live' && subject === live.viewer.participant,
  );
  // A dialog that is open for one Match must not report on the next.
  const matchKey = $derived([live.view.rounds.length, ...match.seats].join());
</script>

{#snippet table()}
  <h2 class={{ long: match.table > 99 }} aria-label={m.table_n(match)}>
    <span class="eyebrow">{m.table()}</span>
    <Flaps text={String(match.table)} />
  </h2>
{/snippet}

<Stage {subject} {extraMs}>
  {#if settings.tableSize > 2}
    <PodTable seats={match.seats} {subject}>{@render table()}</PodTable>
  {:else}
    <div class="duel">
      {@render table()}
      <div>
        <p class="eyebrow">{m.opponent()}</p>
        <p class={['opponent', { long: LONG_NAME.test(live.nameOf(opponent)) }]}>
          {live.nameOf(opponent)}
        </p>
        {#if members?.length}<p class="small">{formatList(members)}</p>{/if}
        <p class="small muted">{m.best_of({ games: round.bestOf })}</p>
        {#if rulesets[settings.ruleset].assignsPlayDraw}
          <p class="first">{m.plays_first({ name: live.nameOf(match.seats[0]!) })}</p>
        {/if}
      </div>
    </div>
  {/if}

  {#if live.participantsById.get(subject)?.dropped}<Notice>{m.dropped_in_match()}</Notice>{/if}
  {#if clock && extraMs > 0 && !match.wins}
    <Notice>{m.extra_time_included({ time: formatTimeLeft(extraMs) })}</Notice>
  {/if}
  {#if timeIsUp && !match.wins}
    <Notice tone="warn">{timeUpRule(settings)}</Notice>
  {/if}
  {#key matchKey}
    <Reporting {match} {round} />
    {#if mayCallJudge}
      <Lazy load={() => import('./extras/JudgeCall.svelte')} props={{ table: match.table }} />
    {/if}
  {/key}
</Stage>
<NeedsOffer />

<style>
  .duel {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 1.25rem;
  }

  h2 {
    display: grid;
    align-content: start;
    gap: 0.25rem;
    font-size: 3.75rem;
  }

  h2.long {
    font-size: 2.4rem;
  }

  .duel h2 {
    font-size: 6rem;
  }

  .duel h2.long {
    font-size: 3.5rem;
  }

  .eyebrow {
    line-height: 1.2;
  }

  .opponent {
    margin-block: 0.25rem;
    font-size: 2.1rem;
    font-stretch: 75%;
    font-weight: 760;
    line-height: 1.05;
  }

  .opponent.long {
    font-size: 1.4rem;
  }

  .first {
    font-weight: 620;
    color: var(--amber);
  }
</style>
