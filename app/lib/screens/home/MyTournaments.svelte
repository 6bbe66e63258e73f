<script lang="ts">
  import { invalidate } from '$app/navigation';
  import RunningNow from '$lib/screens/home/RunningNow.svelte';
  import TournamentRow from '$lib/screens/home/TournamentRow.svelte';
  import { m } from '$lib/paraglide/messages.js';
  import Title from '$lib/shared/shell/Title.svelte';
  import Badge from '$lib/shared/ui/Badge.svelte';
  import Button from '$lib/shared/ui/Button.svelte';
  import EmptyState from '$lib/shared/ui/EmptyState.svelte';
  import PageHeading from '$lib/shared/ui/PageHeading.svelte';
  import Paged from '$lib/shared/ui/Paged.svelte';
  import Notice from '$lib/shared/ui/Notice.svelte';
  import AnnounceToAll from '$lib/shared/venue/AnnounceToAll.svelte';
  import { Polled } from '$lib/shared/venue/polled.svelte.ts';
  import { hasEnded } from '$lib/shared/venue/ended.ts';
  import type { MyTournament } from '$protocol/answers.ts';
  import type { Running } from '$protocol/walls.ts';
  import Plus from '@lucide/svelte/icons/plus';
  import Presentation from '@lucide/svelte/icons/presentation';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { untrack } from 'svelte';

  const { tournaments, running }: { tournaments: MyTournament[]; running: Running | null } =
    $props();

  const READ_EVERY_MS = 2_000;
  const UPCOMING_OFFERED = 12;

  const organized = $derived(tournaments.filter(({ organizing }) => organizing));
  const isFollowed = $derived(organized.some((one) => !hasEnded(one)));
  const path = (): string | undefined => (isFollowed ? '/api/me/running' : undefined);
  const polled = untrack(() => new Polled(running, path, READ_EVERY_MS));
  const live = $derived(polled.value?.tournaments ?? []);
  const liveIds = $derived(live.map(({ id }) => id).join());
  const others = $derived(tournaments.filter(({ id }) => !liveIds.includes(id)));
  const upcoming = $derived(
    others
      .filter(({ organizing, status }) => organizing && status === 'registration')
      .slice(0, UPCOMING_OFFERED)
      .map(({ id, name }) => ({ id, name, isElsewhere: true })),
  );

  // An event that has started or ended belongs under another heading now.
  let knownIds = untrack(() => liveIds);
  $effect(() => {
    if (liveIds !== knownIds) void invalidate('/api/me/tournaments');
    knownIds = liveIds;
  });

  const groups = [m.mine_offers, m.mine_running, m.mine_upcoming, m.mine_past];

  function groupOf({ status, handoverOffered }: MyTournament): (typeof groups)[number] {
    if (handoverOffered) return m.mine_offers;
    if (status === 'registration') return m.mine_upcoming;
    return status === 'swiss' || status === 'cut' ? m.mine_running : m.mine_past;
  }

  function pathOf({ id, organizing, judging, playing }: MyTournament): string {
    if (organizing) return `/t/${id}/desk`;
    return judging && !playing ? `/t/${id}/judge` : `/t/${id}`;
  }
</script>

<Title text={m.my_tournaments()} />

<div class="page stack">
  <PageHeading title={m.my_tournaments()}>
    {#if organized.length > 0}
      <Button size="small" icon={Presentation} href="/room">{m.room_title()}</Button>
    {/if}
    <Button variant="primary" size="small" icon={Plus} href="/new">{m.new_tournament()}</Button>
  </PageHeading>

  {#if tournaments.length === 0}
    <EmptyState icon={Trophy} title={m.mine_none()} text={m.mine_none_text()}>
      <Button href="/tournaments">{m.find_title()}</Button>
    </EmptyState>
  {/if}

  {#if polled.value && live.length > 0}
    <div class="row spread">
      <h2 class="eyebrow">{m.running_now()}</h2>
      {#if live.length + upcoming.length > 1}<AnnounceToAll events={[...live, ...upcoming]} />{/if}
    </div>
    {#if polled.failure}<Notice tone="warn">{m.running_stale()}</Notice>{/if}
    <RunningNow running={polled.value} mine={tournaments} />
  {/if}

  {#each groups as title (title)}
    {const items = $derived(others.filter((tournament) => groupOf(tournament) === title))}
    {#if items.length > 0}
      <h2 class="eyebrow">{title()}</h2>
      <Paged {items} size={20}>
        {#snippet children(shown)}
          <ul class="card flush divided" role="list">
            {#each shown as tournament (tournament.id)}
              {const { id, organizing, playing, judging, handoverOffered } = $derived(tournament)}
              <TournamentRow {tournament} href={pathOf(tournament)}>
                {#if organizing}<Badge>{m.mine_organizing()}</Badge>{/if}
                {#if judging}<Badge>{m.mine_judging()}</Badge>{/if}
                {#if playing}<Badge>{m.mine_playing()}</Badge>{/if}
                {#if tournament.waiting}<Badge>{m.door_waiting_list()}</Badge>{/if}
                {#if handoverOffered}<Badge tone="warn">{m.mine_handover()}</Badge>{/if}
                {#snippet action()}
                  {#if organizing && playing}<Button size="small" href="/t/{id}">
                      {m.my_matches()}
                    </Button>{/if}
                {/snippet}
              </TournamentRow>
            {/each}
          </ul>
        {/snippet}
      </Paged>
    {/if}
  {/each}
</div>
