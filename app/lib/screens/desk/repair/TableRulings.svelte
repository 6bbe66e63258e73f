<!-- @component No-shows and extra time at a table of the running Round. -->
<script lang="ts">
  import type { ParticipantId } from '$engine';
  import ExtendTable from '$lib/screens/judge/ExtendTable.svelte';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Button from '$lib/shared/ui/Button.svelte';
  import { toast } from '$lib/shared/ui/toasts.svelte.ts';
  import { wasPlayed } from '$view/forfeits.ts';
  import type { MatchView } from '$protocol/view.ts';
  import { getDesk } from '../desk.svelte.ts';
  import FeatureButton from '../room/FeatureButton.svelte';
  import { letPlay } from './no-shows.ts';

  const { round, match }: { round: number; match: MatchView } = $props();

  const live = getTournament();
  const desk = getDesk();
  const absent = $derived(desk.facts.noShows);

  async function mark(participant: ParticipantId): Promise<void> {
    await desk.send({ type: 'markNoShow', round, participant });
    toast(m.floor_no_show_done({ name: live.nameOf(participant) }));
    desk.editing = undefined;
  }

  async function undo(participant: ParticipantId): Promise<void> {
    await letPlay(live, desk, participant);
    desk.editing = undefined;
  }
</script>

{#if !wasPlayed(match)}
  <div class="stack">
    <div class="row">
      {#each match.seats as id (id)}
        {const name = $derived(live.nameOf(id))}
        {#if absent.includes(id)}
          <Button size="small" onclick={() => undo(id)}>
            <span class="clamp">{m.floor_showed({ name })}</span>
          </Button>
        {:else}
          <Button size="small" onclick={() => mark(id)}>
            <span class="clamp">{m.floor_no_show({ name })}</span>
          </Button>
        {/if}
      {/each}
    </div>
    <p class="small muted">{m.floor_no_show_hint()}</p>
  </div>
  <ExtendTable {round} table={match.table} />
{/if}
<FeatureButton {match} />

<style>
  .stack {
    --gap: 0.35rem;
    padding-top: 1rem;
    border-top: 1px solid var(--line);
  }

  .row > :global(.button) {
    flex: 1 1 40%;
    min-width: 0;
  }
</style>
