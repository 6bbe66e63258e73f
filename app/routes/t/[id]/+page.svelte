<script lang="ts">
  import { takesCheckIn } from '$view/door.ts';
  import { page } from '$app/state';
  import DecksLink from '$lib/live/decks/DecksLink.svelte';
  import { losses, lossIn } from '$lib/live/loss.svelte.ts';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import LastKnown from '$lib/live/offline/LastKnown.svelte';
  import { Outbox, setOutbox } from '$lib/live/offline/outbox.svelte.ts';
  import { GUEST_AT_KEY, guestPushKey, keep, recall } from '$lib/shared/storage.ts';
  import { hasOutlook } from '$lib/screens/player/outlook/offered.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Announcement from '$lib/screens/player/Announcement.svelte';
  import Announcer from '$lib/screens/player/Announcer.svelte';
  import Details from '$lib/screens/player/Details.svelte';
  import DropButton from '$lib/screens/player/DropButton.svelte';
  import { Following } from '$lib/screens/player/following.svelte.ts';
  import FromJudges from '$lib/screens/player/FromJudges.svelte';
  import Heading from '$lib/screens/player/Heading.svelte';
  import MatchCard from '$lib/screens/player/MatchCard.svelte';
  import MeetingSeat from '$lib/screens/player/MeetingSeat.svelte';
  import { onDemand, prefetchWhenIdle } from '$lib/screens/player/on-demand.svelte.ts';
  import SituationCard from '$lib/screens/player/SituationCard.svelte';
  import Lazy from '$lib/shared/ui/Lazy.svelte';
  import Notice from '$lib/shared/ui/Notice.svelte';
  import { isOver } from '$view/progress.ts';
  import type { Situation } from '$view/situation.ts';
  import type { MatchView } from '$protocol/view.ts';

  const live = getTournament();
  const following = new Following(live);
  const outbox = setOutbox(new Outbox(live));
  prefetchWhenIdle(live);

  const subject = $derived(live.viewer.participant ?? following.participant);
  const situation: Situation | undefined = $derived.by(() => {
    if (!subject || !live.player) return undefined;
    const { pause, places } = live.player;
    if (pause) return { kind: pause };
    return { kind: 'match', match: places.at(-1) as MatchView, round: live.view.rounds.at(-1)! };
  });
  const isOutsider = $derived(!live.viewer.participant);
  const hasLostRights = $derived(
    lossIn(live.id) || (isOutsider && page.data.me.signedOut && !isOver(live.view)),
  );
  const mayGetPushes = $derived(
    page.data.me.account?.wantsPushes !== false &&
      (live.viewer.waiting ||
        live.participantsById.get(live.viewer.participant ?? '')?.account ||
        (!isOutsider && recall(guestPushKey(live.id)))) &&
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
    {#if subject}<MeetingSeat {subject} />{/if}
    {#if hasLostRights && !losses.isChecking}<Lazy load={onDemand.lostRights} />{/if}
    {#if outbox.failed}
      <Lazy load={onDemand.notCounted} asked />
    {/if}
    {#if isOutsider && page.url.searchParams.get('link') === 'expired'}
      <Notice tone="warn">{m.link_expired()}</Notice>
    {/if}
    {#if !isOutsider && takesCheckIn(live.view.settings) && !isOver(live.view)}
      <Lazy load={() => import('$lib/screens/player/extras/CheckIn.svelte')} asked />
    {/if}
    {#if !subject || !situation}
      <Lazy load={onDemand.tournamentCard} asked />
    {:else if situation.kind === 'match'}
      <MatchCard {subject} match={situation.match} round={situation.round} />
    {:else}
      <SituationCard {subject} {situation} />
    {/if}
    {#if subject && hasOutlook(live, subject)}
      <Lazy
        load={() => import('$lib/screens/player/outlook/OutlookOffer.svelte')}
        props={{ subject }}
      />
    {/if}
    {#if isOutsider}<Lazy
        load={onDemand.wayIn}
        props={{ following, isNewHere: !hasLostRights }}
        asked
      />{/if}
    {#if page.data.me.addresses}
      <Lazy
        load={() => import('$lib/screens/player/extras/OtherAddress.svelte')}
        props={{ addresses: page.data.me.addresses }}
      />
    {/if}
    <FromJudges />
    <DecksLink />
    {#if mayGetPushes}
      <Lazy load={() => import('$lib/shared/push/PushOffer.svelte')} />
    {/if}
  </div>
  <div class="stack">
    {#if !following.isAwaited}
      <Details {subject} />
      <DropButton {situation} />
    {/if}
  </div>
</div>
