<!-- @component The felt card at the top of the page: the Round and its clock, then what matters now. -->
<script lang="ts">
  import type { ParticipantId } from '$engine';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { statusLabels } from '$lib/shared/text/labels.ts';
  import { phaseName } from '$lib/live/text/phase-name.ts';
  import { latestRoundName } from '$lib/live/text/rounds.ts';
  import Clock from '$lib/live/parts/Clock.svelte';
  import { isSoldOut } from '$view/door.ts';
  import { draftUnderWay } from '$view/drafts.ts';
  import { isOver, isSignUpOpen } from '$view/progress.ts';
  import type { Snippet } from 'svelte';

  interface Props {
    subject?: ParticipantId;
    /** `extraMs` is the extension of the subject's table. */
    extraMs?: number;
    children: Snippet;
  }

  const { subject, extraMs, children }: Props = $props();

  const live = getTournament();
  const division = $derived(subject && live.participantsById.get(subject)?.division);
  const phase = $derived.by(() => {
    const { view } = live;
    if (isSoldOut(view, live.overview.size)) return m.sold_out();
    if (isSignUpOpen(view)) return m.sign_up_open();
    const draft = draftUnderWay(view);
    if (draft !== undefined) return phaseName(view.settings, draft);
    return isOver(view) || !view.rounds.length
      ? statusLabels[view.status]()
      : latestRoundName(live, subject);
  });
</script>

<section class="card felt stack" aria-label={m.right_now()}>
  <div class="top">
    <p class="phase">{phase}</p>
    {#if !isOver(live.view)}<div class="clock"><Clock {extraMs} /></div>{/if}
    {#if subject}
      {const name = $derived(live.nameOf(subject))}
      <p class="subject small muted truncate">
        {subject === live.viewer.participant ? m.playing_as({ name }) : m.following({ name })}
        {#if division}· {division}{/if}
      </p>
    {/if}
  </div>
  {@render children()}
</section>

<style>
  section {
    border-color: transparent;
  }

  .top {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: end;
    gap: 0.1rem 0.75rem;
    padding-bottom: 0.85rem;
    border-bottom: 1px solid var(--line);
  }

  .phase {
    font-size: 1.3rem;
    font-stretch: 80%;
    font-weight: 720;
    line-height: 1.2;
    color: var(--amber);
  }

  .clock {
    display: flex;
    font-size: min(2.6rem, 11vw);
  }

  .subject {
    grid-column: 1 / -1;
  }
</style>
