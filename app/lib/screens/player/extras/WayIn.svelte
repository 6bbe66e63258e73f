<!-- @component For a viewer who is no Participant: joining, claiming a listed name or following one. -->
<script lang="ts">
  import { page } from '$app/state';
  import type { ParticipantId } from '$engine';
  import { accountPath } from '$lib/shared/api/links.ts';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/shared/ui/Button.svelte';
  import Flaps from '$lib/shared/ui/Flaps.svelte';
  import Lazy from '$lib/shared/ui/Lazy.svelte';
  import Notice from '$lib/shared/ui/Notice.svelte';
  import { isFieldFixed, isOver, isSignUpOpen } from '$view/progress.ts';
  import type { Following } from '../following.svelte.ts';
  import JoinForm from './JoinForm.svelte';
  import { onDemand } from '../on-demand.svelte.ts';

  const { following, isNewHere }: { following: Following; isNewHere: boolean } = $props();

  const live = getTournament();
  let picking = $state<'claim' | 'follow'>();

  const { view, viewer, overview } = $derived(live);
  const { limit, mode } = $derived(view.settings);
  const waiting = $derived(viewer.claim && !viewer.claim.declined && !isOver(view));
  const isFull = $derived(limit !== null && overview.size >= limit);
  const isLocked = $derived(page.data.me.account?.locked);
  const mayJoin = $derived(
    isSignUpOpen(view) && (!isFull || view.settings.waitingList) && !waiting && !isLocked,
  );
  const greets = $derived(isNewHere && !isLocked && !viewer.organizer && !following.participant);
  const takesLatecomers = $derived(
    view.status === 'swiss' &&
      !isFieldFixed(view) &&
      mode === 'live' &&
      view.rounds.length < overview.plannedRounds,
  );
  const mayClaim = $derived(!isOver(view) && !isLocked && mode === 'live' && overview.hasGuests);
  const maySignIn = $derived(
    isNewHere && !page.data.me.account && !isOver(view) && overview.hasAccounts,
  );

  // The join form looks for namesakes, and the others name somebody from the list.
  const needsNames = $derived(
    mayJoin ||
      picking !== undefined ||
      (!!viewer.claim && viewer.claim.participant !== live.player?.id),
  );
  $effect(() => (needsNames ? live.subscribe({ field: true }) : undefined));

  async function claim(participant: ParticipantId): Promise<void> {
    await live.send({ type: 'claimGuest', participant });
    // The table shows at once, however long the desk takes.
    following.participant = participant;
  }

  async function pick(participant: ParticipantId): Promise<void> {
    if (picking === 'claim') await claim(participant);
    else following.participant = participant;
    picking = undefined;
  }
</script>

{#if viewer.waiting && !isOver(view)}
  <Lazy load={() => import('./WaitingCard.svelte')} props={viewer.waiting} asked />
{:else if viewer.claim && waiting}
  <section class="claim card stack" aria-label={m.claim_waiting()}>
    <h2>{m.claim_waiting()}</h2>
    <p class="code" role="img" aria-label={m.claim_code(viewer.claim)}>
      <Flaps text={viewer.claim.code} />
    </p>
    <p class="muted">{m.claim_waiting_text({ name: live.nameOf(viewer.claim.participant) })}</p>
    <Button variant="ghost" onclick={() => (picking = 'claim')}>{m.claim_other()}</Button>
  </section>
{:else}
  {#if viewer.claim?.declined}
    <Notice tone="warn">{m.claim_declined({ name: live.nameOf(viewer.claim.participant) })}</Notice>
  {/if}
  {#if mayJoin}
    <JoinForm onclaim={claim} {isFull} />
  {:else if view.status === 'registration' && greets}
    <Notice>{isFull ? m.join_full() : m.join_closed()}</Notice>
  {/if}
  {#if overview.size > 0}
    <div class="others">
      {#if mayClaim}
        <Button
          variant={mayJoin || !isNewHere ? 'secondary' : 'primary'}
          onclick={() => (picking = 'claim')}
        >
          {m.claim_start()}
        </Button>
      {/if}
      {#if following.participant}
        <Button onclick={() => (following.participant = null)}>{m.follow_stop()}</Button>
      {:else}
        <Button onclick={() => (picking = 'follow')}>{m.follow_start()}</Button>
      {/if}
    </div>
  {/if}
  {#if takesLatecomers && greets && !viewer.judge}
    <p class="small muted">{m.join_late()}</p>
  {/if}
  {#if maySignIn && !mayJoin}
    <a class="small" href={accountPath('/sign-in', page.url)}>{m.sign_in_to_report()}</a>
  {/if}
{/if}

{#if picking && live.hasField}
  <Lazy
    load={onDemand.namePicker}
    props={{
      title: picking === 'claim' ? m.claim_question() : m.follow_question(),
      participants: live.participants.filter(({ account }) => picking === 'follow' || !account),
      onpick: pick,
      onclose: () => (picking = undefined),
    }}
    asked
  />
{/if}

<style>
  .claim {
    --gap: 0.6rem;
    order: -1;
    text-align: center;
  }

  .code {
    font-size: 4.5rem;
    line-height: 1;
  }

  .others {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
  }

  .others > :global(*) {
    flex: auto;
  }

  a,
  p {
    text-align: center;
  }
</style>
