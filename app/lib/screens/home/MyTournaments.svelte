<script lang="ts">
  import TournamentRow from '$lib/screens/home/TournamentRow.svelte';
  import { m } from '$lib/paraglide/messages.js';
  import Title from '$lib/shared/shell/Title.svelte';
  import Badge from '$lib/shared/ui/Badge.svelte';
  import Button from '$lib/shared/ui/Button.svelte';
  import EmptyState from '$lib/shared/ui/EmptyState.svelte';
  import PageHeading from '$lib/shared/ui/PageHeading.svelte';
  import Paged from '$lib/shared/ui/Paged.svelte';
  import type { MyTournament } from '$protocol/answers.ts';
  import Plus from '@lucide/svelte/icons/plus';
  import Trophy from '@lucide/svelte/icons/trophy';

  const { tournaments }: { tournaments: MyTournament[] } = $props();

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
    <Button variant="primary" size="small" icon={Plus} href="/new">{m.new_tournament()}</Button>
  </PageHeading>

  {#if tournaments.length === 0}
    <EmptyState icon={Trophy} title={m.mine_none()} text={m.mine_none_text()}>
      <Button href="/tournaments">{m.find_title()}</Button>
    </EmptyState>
  {/if}

  {#each groups as title (title)}
    {const items = $derived(tournaments.filter((tournament) => groupOf(tournament) === title))}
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
