<script lang="ts">
  import type { ParticipantId } from '$engine';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import Dialog from '$lib/shared/ui/Dialog.svelte';
  import PlayerSheet from './PlayerSheet.svelte';

  const { id, onclose }: { id: ParticipantId; onclose: () => void } = $props();

  const live = getTournament();
  const participant = $derived(live.participantsById.get(id));
</script>

{#if participant}
  <Dialog title={live.nameOf(id)} {onclose}><PlayerSheet {participant} /></Dialog>
{/if}
