<script lang="ts" module>
  const countsIn = memoize((items: { participant: ParticipantId }[]) => {
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- filled once, never changed
    const counts = new Map<ParticipantId, number>();
    for (const { participant } of items)
      counts.set(participant, (counts.get(participant) ?? 0) + 1);
    return counts;
  });
</script>

<!-- @component Tells in a list of players who has penalties or notes. -->
<script lang="ts">
  import type { ParticipantId } from '$engine';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Badge from '$lib/shared/ui/Badge.svelte';
  import { memoize } from '$view/memoize.ts';
  import Gavel from '@lucide/svelte/icons/gavel';
  import StickyNote from '@lucide/svelte/icons/sticky-note';

  const { id }: { id: ParticipantId } = $props();

  const live = getTournament();
  const penalties = $derived(live.staff && countsIn(live.staff.penalties).get(id));
  const notes = $derived(live.staff && countsIn(live.staff.notes).get(id));
</script>

{#if penalties}
  <Badge tone="warn"><Gavel size={13} role="img" aria-label={m.penalties()} />{penalties}</Badge>
{/if}
{#if notes}
  <Badge><StickyNote size={13} role="img" aria-label={m.notes()} />{notes}</Badge>
{/if}
