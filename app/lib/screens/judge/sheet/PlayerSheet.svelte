<!-- @component All that Staff need to know about one player. -->
<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/shared/ui/Button.svelte';
  import type { ParticipantView } from '$protocol/view.ts';
  import Gavel from '@lucide/svelte/icons/gavel';
  import PenaltyDialog from '../penalties/PenaltyDialog.svelte';
  import PenaltyList from '../penalties/PenaltyList.svelte';
  import Matches from './Matches.svelte';
  import Notes from './Notes.svelte';
  import Registration from './Registration.svelte';
  import Summary from './Summary.svelte';

  const { participant }: { participant: ParticipantView } = $props();

  const live = getTournament();
  let isPenalizing = $state(false);

  const id = $derived(participant.id);
  const penalties = $derived(live.staff?.penalties.filter((one) => one.participant === id) ?? []);
</script>

<Summary {participant} />
<div class="divided">
  <section aria-label={m.penalties()}>
    <div class="row spread">
      <h3>{penalties.length > 0 ? m.penalties() : m.penalty_none()}</h3>
      {#if live.view.status !== 'cancelled'}
        <Button icon={Gavel} onclick={() => (isPenalizing = true)}>{m.penalty_new()}</Button>
      {/if}
    </div>
    <PenaltyList {penalties} />
  </section>
  <Notes participant={id} />
  {#key id}<Registration {participant} />{/key}
  {#if live.view.rounds.length > 0}<Matches participant={id} />{/if}
</div>

{#if isPenalizing}<PenaltyDialog participant={id} onclose={() => (isPenalizing = false)} />{/if}

<style>
  .divided {
    border-bottom: 1px solid var(--line);
  }

  .divided > :global(*) {
    padding-block: 0.6rem;
  }

  .divided > :first-child {
    padding-top: 0;
  }
</style>
