<!-- @component The final places with the shared lists, and how each kind of deck did. -->
<script lang="ts">
  import { recordText } from '$lib/live/records.ts';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import EmptyState from '$lib/shared/ui/EmptyState.svelte';
  import Paged from '$lib/shared/ui/Paged.svelte';
  import { phaseQuery } from '$lib/shared/decks/paths.ts';
  import type { RegisteredDeck } from '$protocol/decks.ts';
  import { sectionsOf } from '$view/sections.ts';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import { deckLabel } from '$lib/shared/decks/wording.ts';
  import { deckRecords } from './archetypes.ts';
  import DeckChart from './DeckChart.svelte';
  import DeckName from './DeckName.svelte';

  const { decks, phase }: { decks: RegisteredDeck[]; phase: number } = $props();

  const live = getTournament();
  // Organizers are sent the hidden decks too, but this is the page that they show around.
  const shared = $derived(decks.filter((deck) => deck.shared));
  const byParticipant = $derived(new Map(shared.map((deck) => [deck.participant, deck])));
  const labelled = $derived(shared.filter(deckLabel));
  const recordOf = $derived(deckRecords(live.view, phase));
  const places = $derived(
    sectionsOf(live.view, live.places)
      .flatMap(({ rows }) => rows)
      .filter(({ id }) => byParticipant.has(id)),
  );
</script>

{#if live.view.status !== 'finished'}
  <EmptyState
    icon={EyeOff}
    title={m.decks_hidden_title()}
    text={live.view.status === 'cancelled' ? m.decks_hidden_cancelled() : m.decks_hidden_text()}
  />
{:else if shared.length === 0}
  <EmptyState icon={EyeOff} title={m.decks_none_shared()} />
{:else}
  <p class="muted">
    {m.decks_chart_note({ count: shared.length, total: live.participants.length })}
  </p>
  <div class="both">
    <section class="stack" style:--gap="0.5rem">
      <h2 class="eyebrow">{m.final_places()}</h2>
      <Paged items={places}>
        {#snippet children(shown)}
          <ol class="card flush divided" role="list">
            {#each shown as { id, rank } (id)}
              {const deck = $derived(byParticipant.get(id)!)}
              {const division = $derived(live.participantsById.get(id)?.division)}
              <li class={{ mine: id === live.viewer.participant }}>
                <span class="numeral">{rank}</span>
                <div>
                  <strong class="clamp">{live.nameOf(id)}</strong>
                  {#if division}<span class="small muted">{division}</span>{/if}
                  <DeckName
                    {deck}
                    href="/t/{live.id}/decks/{id}{phaseQuery(live.view.settings, phase)}"
                  />
                </div>
                <span class="small muted">{recordText(recordOf([deck]))}</span>
              </li>
            {/each}
          </ol>
        {/snippet}
      </Paged>
    </section>
    {#if labelled.length > 0}
      <section class="stack" style:--gap="0.5rem">
        <h2 class="eyebrow">{m.decks_chart()}</h2>
        <DeckChart decks={labelled} {recordOf} />
      </section>
    {/if}
  </div>
{/if}

<style>
  .both {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr));
    align-items: start;
    gap: 1.5rem;
  }

  li {
    display: grid;
    grid-template-columns: minmax(1.5rem, auto) minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.75rem;
    padding: 0.6rem 1rem;
  }

  .numeral {
    font-size: 1.4rem;
  }
</style>
