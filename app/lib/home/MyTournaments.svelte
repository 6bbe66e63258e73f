<script lang="ts">
  import { m } from '$lib/paraglide/messages.js';
  import Title from '$lib/shell/Title.svelte';
  import Button from '$lib/ui/Button.svelte';
  import EmptyState from '$lib/ui/EmptyState.svelte';
  import Paged from '$lib/ui/Paged.svelte';
  import type { MyTournament } from '$protocol/answers.ts';
  import type { Status } from '$protocol/view.ts';
  import Plus from '@lucide/svelte/icons/plus';
  import Trophy from '@lucide/svelte/icons/trophy';
  import TournamentRow from './TournamentRow.svelte';

  const { tournaments }: { tournaments: MyTournament[] } = $props();

  const groups: { title: () => string; statuses: Status[] }[] = [
    { title: m.mine_running, statuses: ['swiss', 'cut'] },
    { title: m.mine_upcoming, statuses: ['registration'] },
    { title: m.mine_past, statuses: ['finished', 'cancelled'] },
  ];
</script>

<Title text={m.my_tournaments()} />

<div class="page stack">
  <div class="row spread">
    <h1>{m.my_tournaments()}</h1>
    <Button variant="primary" icon={Plus} href="/new">{m.new_tournament()}</Button>
  </div>

  {#if tournaments.length === 0}
    <EmptyState icon={Trophy} title={m.mine_none()} text={m.mine_none_text()} />
  {/if}

  {#each groups as { title, statuses } (title)}
    {const items = $derived(tournaments.filter(({ status }) => statuses.includes(status)))}
    {#if items.length > 0}
      <section class="stack">
        <h2 class="eyebrow">{title()}</h2>
        <Paged {items} size={20}>
          {#snippet children(shown)}
            <ul class="card flush divided" role="list">
              {#each shown as tournament (tournament.id)}<TournamentRow {tournament} />{/each}
            </ul>
          {/snippet}
        </Paged>
      </section>
    {/if}
  {/each}
</div>

<style>
  .page {
    --width: 48rem;
    --gap: 1.5rem;
  }

  section {
    --gap: 0.5rem;
  }
</style>
