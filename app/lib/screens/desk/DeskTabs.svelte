<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Bracket from '$lib/live/parts/Bracket.svelte';
  import Tabs from '$lib/shared/ui/Tabs.svelte';
  import { seatedDrafts } from '$view/drafts.ts';
  import { getDesk, type DeskTab } from './desk.svelte.ts';
  import Pods from './draft/Pods.svelte';
  import Door from './door/Door.svelte';
  import { hasDoor } from './door/lacks.ts';
  import Floor from './floor/Floor.svelte';
  import Links from './manage/Links.svelte';
  import Manage from './manage/Manage.svelte';
  import Players from './players/Players.svelte';
  import Rounds from './rounds/Rounds.svelte';
  import Standings from './Standings.svelte';

  const live = getTournament();
  const desk = getDesk();

  const { settings, rounds } = $derived(live.view);
  const started = $derived(rounds.length > 0);
  const hasRound = $derived(started || desk.preview !== null || desk.step.kind === 'enter');
  const hasPods = $derived(desk.seating !== undefined || seatedDrafts(live.view).length > 0);
  const all: { id: DeskTab; label: string; shown: boolean; count?: number }[] = $derived([
    { id: 'pods', label: m.draft_pods(), shown: hasPods },
    { id: 'round', label: m.pairings(), shown: hasRound },
    {
      id: 'players',
      label: settings.teams ? m.desk_teams() : m.players(),
      shown: true,
      count: started ? 0 : live.participants.length,
    },
    { id: 'door', label: m.door_title(), shown: hasDoor(live.view, desk.facts) },
    { id: 'standings', label: m.standings(), shown: started },
    { id: 'bracket', label: m.bracket(), shown: started && live.hasBracket },
    { id: 'floor', label: m.floor_title(), shown: true },
    { id: 'links', label: m.desk_links(), shown: true },
    { id: 'settings', label: m.desk_settings(), shown: true },
  ]);
  const tabs = $derived(all.filter(({ shown }) => shown));

  const selected = $derived(
    desk.wantedTabs.find((wanted) => tabs.some(({ id }) => id === wanted)) ?? 'players',
  );
</script>

<Tabs label={m.desk_title()} {tabs} bind:selected={() => selected, (id) => (desk.tab = id)}>
  {#if selected === 'round'}
    <Rounds />
  {:else if selected === 'pods'}
    <Pods />
  {:else if selected === 'players'}
    <Players />
  {:else if selected === 'door'}
    <Door />
  {:else if selected === 'standings'}
    <Standings />
  {:else if selected === 'bracket'}
    <Bracket />
  {:else if selected === 'floor'}
    <Floor />
  {:else if selected === 'links'}
    <Links />
  {:else}
    <Manage />
  {/if}
</Tabs>
