<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import Lazy from '$lib/shared/ui/Lazy.svelte';
  import { isBeforePlay } from '$view/before-round-one.ts';

  const { subject }: { subject: string } = $props();

  const live = getTournament();
  const table = $derived(
    isBeforePlay(live.view) && live.participantsById.get(subject)?.meetingTable,
  );
</script>

{#if table}<Lazy load={() => import('./extras/MeetingTable.svelte')} props={{ table }} asked />{/if}
