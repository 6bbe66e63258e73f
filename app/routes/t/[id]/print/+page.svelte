<script lang="ts">
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Bracket from '$lib/screens/print/Bracket.svelte';
  import ByName from '$lib/screens/print/ByName.svelte';
  import ByTable from '$lib/screens/print/ByTable.svelte';
  import Cards from '$lib/screens/print/Cards.svelte';
  import Meeting from '$lib/screens/print/Meeting.svelte';
  import Paper from '$lib/screens/print/Paper.svelte';
  import Seating from '$lib/screens/print/Seating.svelte';
  import Slips from '$lib/screens/print/Slips.svelte';
  import Standings from '$lib/screens/print/Standings.svelte';
  import Title from '$lib/shared/shell/Title.svelte';
  import { roundName } from '$lib/live/text/rounds.ts';
  import BackLink from '$lib/shared/ui/BackLink.svelte';
  import Checkbox from '$lib/shared/ui/Checkbox.svelte';
  import EmptyState from '$lib/shared/ui/EmptyState.svelte';
  import { hydration } from '$lib/shared/ui/hydration.svelte.ts';
  import PageHeading from '$lib/shared/ui/PageHeading.svelte';
  import SelectField from '$lib/shared/ui/SelectField.svelte';
  import Tabs from '$lib/shared/ui/Tabs.svelte';
  import { atMeeting } from '$view/before-round-one.ts';
  import { draftUnderWay, seatedDrafts } from '$view/drafts.ts';
  import Printer from '@lucide/svelte/icons/printer';

  const live = getTournament();

  const ofRound = [
    { id: 'by-name', label: m.print_by_name(), Sheet: ByName },
    { id: 'by-table', label: m.print_by_table(), Sheet: ByTable },
    { id: 'slips', label: m.print_slips(), Sheet: Slips },
    { id: 'standings', label: m.standings(), Sheet: Standings },
  ];
  const bracket = { id: 'bracket', label: m.bracket() };
  const cards = { id: 'cards', label: m.print_cards() };
  const meeting = { id: 'meeting', label: m.meeting_title() };
  const seating = { id: 'seating', label: m.draft_pods() };

  const { organizer } = $derived(live.viewer);
  const started = $derived(live.view.rounds.length);
  const numbers = $derived(Array.from({ length: started }, (_, index) => started - index));
  const asked = $derived(page.url.searchParams);
  const tabs = $derived([
    ...(seatedDrafts(live.view).length > 0 ? [seating] : []),
    ...(atMeeting(live.view).length > 0 ? [meeting] : []),
    ...ofRound,
    ...(live.hasBracket ? [bracket] : []),
    ...(organizer ? [cards] : []),
  ]);
  const usual = $derived.by(() => {
    if (draftUnderWay(live.view) !== undefined) return seating;
    if (organizer && started === 0) return cards;
    return ofRound.at(live.view.status === 'finished' ? -1 : 0)!;
  });
  const { id, label } = $derived(tabs.find(({ id }) => id === asked.get('sheet')) ?? usual);
  const Sheet = $derived(ofRound.find((one) => one.id === id)?.Sheet);
  const number = $derived(numbers.find((one) => one === Number(asked.get('round'))) ?? started);
  const round = $derived(live.view.rounds[number - 1]);
  const byLastName = $derived(asked.get('order') === 'last-name');
  const title = $derived(Sheet && round ? `${label}, ${roundName(live, number)}` : label);

  function ask(key: string, value: string | number): void {
    const query = new URLSearchParams({ ...Object.fromEntries(asked), [key]: String(value) });
    void goto(`?${query}`, { replaceState: true, keepFocus: true, noScroll: true });
  }
</script>

{#snippet order()}
  <Checkbox
    label={m.print_by_last_name()}
    disabled={!hydration.done}
    bind:checked={() => byLastName, (on) => ask('order', on ? 'last-name' : 'name')}
  />
{/snippet}

<Title text="{title}: {live.view.settings.name}" />

<div class="page stack printing">
  <BackLink href="/t/{live.id}{organizer ? '/desk' : ''}" text={live.view.settings.name} />
  <div class="no-print"><PageHeading title={m.print()} /></div>
  <Tabs label={m.print_what()} {tabs} bind:selected={() => id, (sheet) => ask('sheet', sheet)}>
    {#if id === 'seating'}
      <Seating />
    {:else if id === 'bracket'}
      <Paper hint={m.print_paper_hint()}><Bracket /></Paper>
    {:else if id === 'meeting'}
      <Paper hint={m.print_paper_hint()} choice={order}><Meeting {byLastName} /></Paper>
    {:else if id === 'cards'}
      <Cards />
    {:else if Sheet && round}
      <Paper hint={m.print_paper_hint()}>
        {#snippet choice()}
          <SelectField
            label={m.round()}
            options={numbers}
            textOf={(one) => roundName(live, one)}
            bind:value={() => number, (one) => ask('round', one)}
          />
          {#if id === 'by-name'}{@render order()}{/if}
        {/snippet}
        <Sheet {round} {number} {byLastName} />
      </Paper>
    {:else}
      <EmptyState icon={Printer} title={m.print_no_round()} text={m.print_no_round_text()} />
    {/if}
  </Tabs>
</div>
