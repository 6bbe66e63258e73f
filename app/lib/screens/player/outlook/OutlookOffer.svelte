<!-- @component The outlook needs everybody's Results, so a hall's phone fetches them only if asked. -->
<script lang="ts">
  import type { ParticipantId } from '$engine';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import WithField from '$lib/live/WithField.svelte';
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/shared/ui/Button.svelte';
  import Lazy from '$lib/shared/ui/Lazy.svelte';
  import { HALL } from '$protocol/parts.ts';

  const { subject }: { subject: ParticipantId } = $props();

  const live = getTournament();
  /** It was asked for in this Round, and closes with the next. */
  let askedIn = $state<number>();

  const round = $derived(live.view.rounds.length);
</script>

{#if live.overview.size < HALL || askedIn === round}
  <WithField><Lazy load={() => import('./CutOutlook.svelte')} props={{ subject }} /></WithField>
{:else}
  <Button onclick={() => (askedIn = round)}>{m.outlook_title()}</Button>
{/if}
