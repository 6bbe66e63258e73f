<!-- @component No-shows and those without a Match, each a tap away from playing after all. -->
<script lang="ts">
  import type { ParticipantId } from '$engine';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { alphabetical } from '$lib/shared/text/search.ts';
  import Button from '$lib/shared/ui/Button.svelte';
  import Paged from '$lib/shared/ui/Paged.svelte';
  import { getDesk } from '../desk.svelte.ts';
  import { bystanders, letPlay } from './no-shows.ts';

  const live = getTournament();
  const desk = getDesk();

  const unpaid = $derived(new Set(desk.facts.unpaid));
  const rows = $derived(
    alphabetical(
      [...desk.facts.noShows, ...bystanders(live)].map((id) => ({
        id,
        name: live.nameOf(id),
      })),
    ),
  );

  async function seat(id: ParticipantId): Promise<void> {
    if (unpaid.has(id)) await desk.send({ type: 'setPaid', participants: [id], paid: true });
    await letPlay(live, desk, id);
  }
</script>

{#if rows.length > 0}
  <section class="stack no-print" aria-label={m.floor_not_playing()}>
    <h2 class="eyebrow">{m.floor_not_playing()}</h2>
    <Paged items={rows} size={10}>
      {#snippet children(shown)}
        <ul class="card flush divided" role="list">
          {#each shown as { id, name } (id)}
            {const action = $derived(unpaid.has(id) ? m.floor_paid_let_play() : m.floor_let_play())}
            <li>
              <span class="who">
                <span class="truncate">{name}</span>
                {#if live.participantsById.get(id)?.dropped}<span class="small muted">
                    {desk.facts.noShows.includes(id) ? m.floor_is_no_show() : m.dropped()}
                  </span>{/if}
              </span>
              <Button size="small" aria-label="{action}: {name}" onclick={() => seat(id)}>
                {action}
              </Button>
            </li>
          {/each}
        </ul>
      {/snippet}
    </Paged>
  </section>
{/if}

<style>
  section {
    --gap: 0.5rem;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    padding: 0.55rem 1rem;
    font-weight: 520;
  }

  .who {
    display: grid;
    flex: 1;
    min-width: 0;
    line-height: 1.25;
  }
</style>
