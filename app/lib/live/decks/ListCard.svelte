<!-- @component What a player has to do about their list, or the way to the lists open to them. -->
<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/shared/ui/Button.svelte';
  import { arePastDue } from '$view/lists.ts';
  import { roundInPlay } from '$view/progress.ts';
  import Layers from '@lucide/svelte/icons/layers';
  import Consent from './Consent.svelte';
  import { dueText } from './list-rules.ts';

  const { participant }: { participant: string } = $props();

  const live = getTournament();
  const { settings, status } = $derived(live.view);
  const place = $derived(roundInPlay(live.view) && live.player?.places.at(-1));
  const opponents = $derived(
    place && typeof place === 'object' ? place.seats.filter((id) => id !== participant) : [],
  );
  const hasDropped = $derived(live.player?.people.find(({ id }) => id === participant)?.dropped);
  const isLate = $derived(arePastDue(settings, live.now) || live.player?.places.some(Boolean));
</script>

{#if !live.own || hasDropped}
  <!-- Nothing is asked of somebody who has left. -->
{:else if !live.own.deck}
  {#if settings.listsRequired}
    <section class="card stack" aria-label={m.decks_my_deck()}>
      <h2>{m.lists_yours_missing()}</h2>
      {#if isLate}
        <p>{m.lists_hand_in()}</p>
      {:else}
        <p>{dueText(settings)}</p>
        <Button variant="primary" icon={Layers} href="/t/{live.id}/decks">
          {m.decks_register()}
        </Button>
      {/if}
    </section>
  {/if}
{:else if settings.openLists !== 'none' && live.own.openTo !== settings.openLists}
  <section class="card stack" aria-label={m.lists_open()}>
    <h2>{m.lists_open()}</h2>
    <Consent {participant} send={(command) => live.send(command)} />
  </section>
{:else if opponents.length > 0 && (settings.openLists === 'opponents' || (settings.openLists === 'cut' && status === 'cut'))}
  {#each opponents as id (id)}
    <Button icon={Layers} href="/t/{live.id}/decks/{id}">
      {m.lists_of({ name: live.nameOf(id) })}
    </Button>
  {/each}
{/if}

<style>
  section {
    --gap: 0.6rem;
    border: 2px solid var(--amber);
  }
</style>
