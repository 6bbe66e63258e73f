<script lang="ts">
  import { m } from '$lib/paraglide/messages.js';
  import { headcount } from '$lib/shared/text/field.ts';
  import { formatDateTime } from '$lib/shared/text/format.ts';
  import { statusLabels } from '$lib/shared/text/labels.ts';
  import Badge from '$lib/shared/ui/Badge.svelte';
  import EmptyState from '$lib/shared/ui/EmptyState.svelte';
  import type { DeckPage } from '$protocol/decks.ts';
  import Trophy from '@lucide/svelte/icons/trophy';

  const { tournaments }: { tournaments: DeckPage['tournaments'] } = $props();
</script>

{#if tournaments.length === 0}
  <EmptyState icon={Trophy} title={m.decks_no_tournaments()} text={m.decks_no_tournaments_text()} />
{:else}
  <ul class="card flush divided" role="list">
    {#each tournaments as tournament (`${tournament.id} ${tournament.participant}`)}
      {const { id, participant, name, startsAt, timeZone, status } = $derived(tournament)}
      <li>
        <div>
          <a href="/t/{id}/decks/{participant}"><strong>{name}</strong></a>
          <p class="small muted">
            {#if startsAt}{formatDateTime(startsAt, timeZone)} ·{/if}
            {headcount(tournament, tournament.participants)}
          </p>
        </div>
        <Badge>{statusLabels[status]()}</Badge>
      </li>
    {/each}
  </ul>
{/if}

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 1rem;
    padding: 0.85rem 1.25rem;
  }
</style>
