<script lang="ts">
  import { page } from '$app/state';
  import DecksLink from '$lib/decks/registered/DecksLink.svelte';
  import { losses, lossIn } from '$lib/live/loss.svelte.ts';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import LastKnown from '$lib/offline/LastKnown.svelte';
  import { Outbox, setOutbox } from '$lib/offline/outbox.svelte.ts';
  import { GUEST_AT_KEY, keep } from '$lib/offline/storage.ts';
  import { hasOutlook } from '$lib/outlook/offered.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Announcement from '$lib/player/Announcement.svelte';
  import Announcer from '$lib/player/Announcer.svelte';
  import Details from '$lib/player/Details.svelte';
  import DropButton from '$lib/player/DropButton.svelte';
  import { Following } from '$lib/player/following.svelte.ts';
  import Heading from '$lib/player/Heading.svelte';
  import MatchCard from '$lib/player/MatchCard.svelte';
  import { onDemand, prefetchWhenIdle } from '$lib/player/on-demand.svelte.ts';
  import SituationCard from '$lib/player/SituationCard.svelte';
  import TournamentCard from '$lib/player/TournamentCard.svelte';
  import WayIn from '$lib/player/WayIn.svelte';
  import Lazy from '$lib/ui/Lazy.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import { isOver } from '$protocol/progress.ts';
  import { atTable, pauseOf, type Situation } from '$protocol/situation.ts';

  const live = getTournament();
  const following = new Following(live);
  const outbox = setOutbox(new Outbox(live));
  prefetchWhenIdle(live);

  const subject = $derived(live.viewer.participant ?? following.participant);
  const situation: Situation | undefined = $derived(
    subject
      ? (atTable(live.view, subject) ?? { kind: live.brief?.pause ?? pauseOf(live, subject) })
      : undefined,
  );
  const isOutsider = $derived(!live.viewer.participant);
  const hasLostRights = $derived(
    lossIn(live.id) || (isOutsider && page.data.me.signedOut && !isOver(live.view)),
  );
  const mayGetPushes = $derived(
    page.data.me.account?.wantsPushes &&
      live.participantsById.get(live.viewer.participant ?? '')?.account &&
      live.view.settings.mode === 'live' &&
      !isOver(live.view),
  );

  $effect(() => {
    if (isOutsider || page.data.me.account) return;
    keep(GUEST_AT_KEY, { id: live.id, name: live.view.settings.name });
  });
</script>

<LastKnown {subject} {situation} />

<div class="page wide split">
  <Heading />
  <div class="stack">
    <Announcer {subject} {situation} />
    <Announcement />
    {#if hasLostRights && !losses.isChecking}<Lazy load={onDemand.lostRights} />{/if}
    {#if outbox.failed}
      <Lazy load={onDemand.notCounted} asked />
    {/if}
    {#if isOutsider && page.url.searchParams.get('link') === 'expired'}
      <Notice tone="warn">{m.link_expired()}</Notice>
    {/if}
    {#if !subject || !situation}
      <TournamentCard />
    {:else if situation.kind === 'match'}
      <MatchCard {subject} match={situation.match} round={situation.round} />
    {:else}
      <SituationCard {subject} {situation} />
    {/if}
    {#if subject && !live.brief && hasOutlook(live, subject)}
      <Lazy load={() => import('$lib/outlook/CutOutlook.svelte')} props={{ subject }} />
    {/if}
    {#if isOutsider && !live.brief}<WayIn {following} isNewHere={!hasLostRights} />{/if}
    <DecksLink />
    {#if mayGetPushes}
      <Lazy load={() => import('$lib/push/PushOffer.svelte')} />
    {/if}
  </div>
  <div class="stack">
    {#if !live.brief}
      <Details {subject} />
      <DropButton {situation} />
    {/if}
  </div>
</div>
