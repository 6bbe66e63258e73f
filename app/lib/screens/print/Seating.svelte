<!-- @component A draft's Seats on paper: by pod to lay on the tables, or by name to hang up. -->
<script lang="ts">
  import DraftTable from '$lib/live/drafts/DraftTable.svelte';
  import { numbered } from '$lib/live/drafts/pods.ts';
  import { phaseName } from '$lib/live/text/phases.ts';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { alphabetical } from '$lib/shared/text/search.ts';
  import SelectField from '$lib/shared/ui/SelectField.svelte';
  import { seatedDrafts, seatsIn } from '$view/drafts.ts';
  import Excerpt from './Excerpt.svelte';
  import Heading from './Heading.svelte';
  import List from './List.svelte';
  import Paper from './Paper.svelte';

  const orders = { pod: m.draft_by_pod, name: m.draft_by_name };

  const live = getTournament();
  let chosen = $state<number>();
  let order = $state<keyof typeof orders>('pod');

  const { settings } = $derived(live.view);
  const drafts = $derived(seatedDrafts(live.view));
  const phase = $derived(drafts.find((one) => one === chosen) ?? drafts.at(-1) ?? 0);
  const opening = $derived(live.view.openings[phase] ?? { after: 0 });
  const heading = $derived(phaseName(settings, phase));
  const rows = $derived(
    alphabetical([...seatsIn(opening)].map(([id, seat]) => ({ ...seat, name: live.nameOf(id) }))),
  );
  const columns = [
    { label: m.draft_pod(), figure: true },
    { label: m.draft_seat(), figure: true },
    { label: m.name() },
  ];
</script>

<Paper hint={m.print_paper_hint()}>
  {#snippet choice()}
    {#if drafts.length > 1}
      <SelectField
        label={m.draft_which()}
        options={drafts}
        textOf={(one) => phaseName(settings, one)}
        bind:value={() => phase, (one) => (chosen = one)}
      />
    {/if}
    <SelectField
      label={m.draft_order()}
      options={['pod', 'name'] as const}
      textOf={(one) => orders[one]()}
      bind:value={order}
    />
  {/snippet}
  {#if order === 'name'}
    <List title={m.draft_seating()} {heading} {columns} {rows}>
      {#snippet cells({ pod, seat, name })}
        <td class="figure key">{pod}</td>
        <td class="figure">{seat}</td>
        <td class="key">{name}</td>
      {/snippet}
    </List>
  {:else}
    <Excerpt items={numbered(opening.pools)}>
      {#snippet children(shown)}
        {#each shown as { pod, drafters } (pod)}
          <section>
            <Heading title={heading} heading={m.draft_pod_n({ pod })} />
            <div class="table"><DraftTable {pod} {drafters} /></div>
            <p>{m.draft_passing()}</p>
          </section>
        {/each}
      {/snippet}
    </Excerpt>
  {/if}
</Paper>

<style>
  section {
    --ink: #000;
    --muted: #000;
    --amber: #000;
    --sunken: #eee;
    --line-strong: #000;
    padding-block: 4mm;
    break-inside: avoid;
  }

  section + section {
    border-top: 0.5pt dashed #888;
  }

  .table {
    margin-block: 3mm;
    font-size: 13pt;
  }

  section > p {
    text-align: center;
  }
</style>
