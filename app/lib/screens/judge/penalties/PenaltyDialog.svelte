<!-- @component Gives or amends a penalty: first the infraction, then what it costs. -->
<script lang="ts">
  import type { ParticipantId } from '$engine';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Dialog from '$lib/shared/ui/Dialog.svelte';
  import type { Penalty } from '$protocol/judging.ts';
  import { untrack } from 'svelte';
  import InfractionPicker from './InfractionPicker.svelte';
  import PenaltyForm from './PenaltyForm.svelte';

  interface Props {
    participant: ParticipantId;
    amending?: Penalty;
    onclose: () => void;
  }

  const { participant, amending, onclose }: Props = $props();

  const live = getTournament();
  let infraction = $state(untrack(() => amending?.infraction));
  let note = $state(untrack(() => amending?.note ?? ''));

  const earlier = $derived(
    live.staff?.penalties.filter(
      (one) => one.participant === participant && one.id < (amending?.id ?? Infinity),
    ) ?? [],
  );
</script>

<Dialog title={m.penalty_for({ name: live.nameOf(participant) })} {onclose}>
  {#if infraction === undefined}
    <InfractionPicker {earlier} onpick={(picked) => (infraction = picked)} />
  {:else}
    <PenaltyForm
      {participant}
      {infraction}
      {earlier}
      {amending}
      bind:note
      onback={() => (infraction = undefined)}
      ondone={onclose}
    />
  {/if}
</Dialog>
