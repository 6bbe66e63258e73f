<script lang="ts">
  import type { ParticipantId } from '$engine';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import WithField from '$lib/live/WithField.svelte';
  import { m } from '$lib/paraglide/messages.js';
  import Lazy from '$lib/shared/ui/Lazy.svelte';
  import Tabs from '$lib/shared/ui/Tabs.svelte';
  import { seatedDrafts } from '$view/drafts.ts';
  import { HALL } from '$protocol/parts.ts';
  import { hasCrossTable } from '$view/plan.ts';
  import MatchHistory from './MatchHistory.svelte';
  import { onDemand } from './on-demand.svelte.ts';

  const { subject }: { subject: ParticipantId | null } = $props();

  /** A hall's lists have pages in any case, and a slow phone draws these few rows without a stall. */
  const PAGED = { players: 128, rows: 20 };

  const live = getTournament();
  let chosen = $state<string>();

  const { status, rounds } = $derived(live.view);
  const size = $derived(live.overview.size > PAGED.players ? PAGED.rows : undefined);
  const started = $derived(rounds.length > 0);
  const tabs = $derived(
    [
      !started && { id: 'players', label: m.players(), count: live.overview.size },
      started &&
        subject !== null && {
          id: 'matches',
          label: live.viewer.participant ? m.my_matches() : m.matches(),
        },
      seatedDrafts(live.view).length > 0 && { id: 'pods', label: m.draft_pods() },
      started && { id: 'pairings', label: m.pairings() },
      started && {
        id: 'standings',
        label: status === 'finished' ? m.final_places() : m.standings(),
      },
      started && live.hasBracket && { id: 'bracket', label: m.bracket() },
      started && hasCrossTable(live.view) && { id: 'cross', label: m.cross_table() },
      { id: 'about', label: m.about() },
    ].filter((tab) => tab !== false),
  );
  const fitting = $derived.by(() => {
    // In a hall, a player's phone fetches the field only when it is asked to.
    if (subject && live.overview.size >= HALL) return started ? 'matches' : 'about';
    if (status === 'finished') return 'standings';
    return live.hasBracket ? 'bracket' : undefined;
  });
  const selected = $derived(
    [chosen, fitting].find((wanted) => tabs.some(({ id }) => id === wanted)) ?? tabs[0]!.id,
  );
</script>

<Tabs label={m.details()} {tabs} bind:selected={() => selected, (id) => (chosen = id)}>
  {#if selected === 'matches' && subject}
    <MatchHistory {subject} />
  {:else if selected === 'about'}
    <Lazy load={onDemand.about} asked />
  {:else}<WithField ranks={selected !== 'players' && selected !== 'pairings'}>
      {#if selected === 'players'}
        <Lazy load={onDemand.players} props={{ mine: subject }} asked />
      {:else if selected === 'pairings'}
        <Lazy load={onDemand.pairings} props={{ mine: subject, size }} asked />
      {:else if selected === 'pods'}
        <Lazy load={onDemand.pods} props={{ mine: subject }} asked />
      {:else if selected === 'standings'}
        <Lazy load={onDemand.standings} props={{ mine: subject, size }} asked />
      {:else if selected === 'bracket'}
        <Lazy load={onDemand.bracket} props={{ mine: subject }} asked />
      {:else if selected === 'cross'}
        <Lazy load={onDemand.crossTable} props={{ mine: subject }} asked />
      {/if}
    </WithField>
  {/if}
</Tabs>
