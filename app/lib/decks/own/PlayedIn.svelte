<script lang="ts">
  import { m } from '$lib/paraglide/messages.js';
  import { formatDateTime } from '$lib/text/format.ts';
  import { statusLabels } from '$lib/text/labels.ts';
  import Badge from '$lib/ui/Badge.svelte';
  import type { DeckPage } from '$protocol/decks.ts';

  const { tournaments }: { tournaments: DeckPage['tournaments'] } = $props();
</script>

{#if tournaments.length === 0}
  <p class="muted">{m.decks_no_tournaments()}</p>
{:else}
  <ul class="card flush divided" role="list">
    {#each tournaments as tournament (`${tournament.id} ${tournament.participant}`)}
      {const { id, participant, name, startsAt, timeZone, status } = $derived(tournament)}
      <li class="row spread">
        <div>
          <a href="/t/{id}/decks/{participant}"><strong>{name}</strong></a>
          <p class="small muted">
            {#if startsAt}{formatDateTime(startsAt, timeZone)} ·{/if}
            {m.player_count({ count: tournament.participants })}
          </p>
        </div>
        <Badge>{statusLabels[status]()}</Badge>
      </li>
    {/each}
  </ul>
{/if}

<style>
  li {
    padding: 0.85rem 1.25rem;
  }
</style>
