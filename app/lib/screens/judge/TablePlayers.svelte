<!-- @component The players at a table, each a tap away from a penalty and from their sheet. -->
<script lang="ts">
  import type { ParticipantId } from '$engine';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/shared/ui/Button.svelte';
  import Gavel from '@lucide/svelte/icons/gavel';
  import User from '@lucide/svelte/icons/user';
  import PenaltyDialog from './penalties/PenaltyDialog.svelte';
  import RecordBadges from './sheet/RecordBadges.svelte';
  import SheetDialog from './sheet/SheetDialog.svelte';

  const { seats }: { seats: ParticipantId[] } = $props();

  const live = getTournament();
  let penalized = $state<ParticipantId>();
  let opened = $state<ParticipantId>();
</script>

<ul role="list" aria-label={m.players()}>
  {#each seats as id (id)}
    {const name = $derived(live.nameOf(id))}
    <li>
      <Button variant="ghost" icon={User} aria-haspopup="dialog" onclick={() => (opened = id)}>
        <span class="truncate">{name}</span>
        <RecordBadges {id} />
      </Button>
      <Button icon={Gavel} aria-label={m.penalty_for({ name })} onclick={() => (penalized = id)}>
        {m.penalty()}
      </Button>
    </li>
  {/each}
</ul>

{#if penalized}<PenaltyDialog
    participant={penalized}
    onclose={() => (penalized = undefined)}
  />{/if}
{#if opened}<SheetDialog id={opened} onclose={() => (opened = undefined)} />{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3rem;
  }

  li {
    display: flex;
    gap: 0.3rem;
  }

  li > :global(.button.ghost) {
    flex: 1;
    justify-content: start;
    min-width: 0;
    padding-inline: 0.4rem;
  }
</style>
