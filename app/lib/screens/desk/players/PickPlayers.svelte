<!-- @component Ticks many players, by where they came from, by name or by when they joined. -->
<script lang="ts">
  import type { ParticipantId } from '$engine';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { searchFor } from '$lib/shared/text/search.ts';
  import Button from '$lib/shared/ui/Button.svelte';
  import Paged from '$lib/shared/ui/Paged.svelte';
  import SearchField from '$lib/shared/ui/SearchField.svelte';
  import SelectField from '$lib/shared/ui/SelectField.svelte';
  import ArrowDownToLine from '@lucide/svelte/icons/arrow-down-to-line';
  import { untrack } from 'svelte';
  import { getDesk } from '../desk.svelte.ts';

  interface Props {
    among: ParticipantId[];
    /** `everybody` names those who are offered, where that is not all who have not played. */
    everybody?: (facts: { count: number }) => string;
    /** `order` says how the players are sorted, where that is not by when they joined. */
    order?: string;
    detailOf?: (id: ParticipantId) => string;
    picked: ParticipantId[];
  }

  interface Group {
    label: string;
    ids: ParticipantId[];
  }

  let {
    among,
    everybody = m.desk_pick_everybody,
    order = m.desk_pick_order(),
    detailOf,
    picked = $bindable(),
  }: Props = $props();

  const NETWORKS_OFFERED = 3;

  const live = getTournament();
  // The groups are fixed on opening, so that nobody who joins meanwhile slips into "Select all".
  const groups = untrack(() => groupsOf(getDesk().facts.selfJoined));
  let group = $state.raw(groups[0]!);
  let query = $state('');

  const ticked = $derived(new Set(picked));
  const found = $derived.by(() => {
    const fits = searchFor(query);
    return group.ids.filter((id) => live.names.has(id) && fits(live.nameOf(id)));
  });
  const allTicked = $derived(found.length > 0 && found.every((id) => ticked.has(id)));

  function groupsOf(networks: ParticipantId[][]): Group[] {
    const of = (say: (facts: { count: number }) => string, members: ParticipantId[]): Group => {
      const isMember = new Set(members);
      const ids = among.filter((id) => isMember.has(id));
      return { label: say({ count: ids.length }), ids };
    };
    const largest = networks.length > 1 ? networks.slice(0, NETWORKS_OFFERED) : [];
    const narrower = [
      of(m.desk_pick_self_joined, networks.flat()),
      ...largest.map((members) => of(m.desk_pick_network, members)),
    ];
    return [of(everybody, among), ...narrower.filter(({ ids }) => ids.length > 1)];
  }

  function tick(ids: ParticipantId[], on: boolean): void {
    const changed = new Set(ids);
    picked = among.filter((id) => (changed.has(id) ? on : ticked.has(id)));
  }
</script>

{#if groups.length > 1}
  <SelectField
    label={m.desk_pick_show()}
    options={groups}
    textOf={({ label }) => label}
    bind:value={group}
  />
{/if}
<SearchField label={m.search_name()} bind:value={query} />
<div class="row spread">
  <span class="small muted">{order}</span>
  <Button size="small" disabled={found.length === 0} onclick={() => tick(found, !allTicked)}>
    {(allTicked ? m.desk_pick_none : m.desk_pick_all)({ count: found.length })}
  </Button>
</div>
<Paged items={found} resetOn="{groups.indexOf(group)} {query}">
  {#snippet children(shown)}
    <ul class="divided" role="list">
      {#each shown as id (id)}
        {const name = $derived(live.nameOf(id))}
        <li>
          <label>
            <input type="checkbox" bind:checked={() => ticked.has(id), (on) => tick([id], on)} />
            <span class="clamp">{name}</span>
            {#if detailOf}<span class="detail small muted">{detailOf(id)}</span>{/if}
          </label>
          <Button
            size="small"
            variant="ghost"
            icon={ArrowDownToLine}
            aria-label={m.desk_pick_from_name({ name })}
            onclick={() => tick(found.slice(found.indexOf(id)), true)}
          >
            {m.desk_pick_from()}
          </Button>
        </li>
      {:else}
        <li class="muted">{m.nobody_found()}</li>
      {/each}
    </ul>
  {/snippet}
</Paged>

<style>
  ul {
    /* The controls stay put while the list narrows. */
    height: clamp(9rem, 92vh - 28rem, 22rem);
    overflow-y: auto;
    border-block: 1px solid var(--line);
  }

  li,
  label {
    display: flex;
    align-items: center;
    gap: 0.65rem;
    min-height: var(--tap);
  }

  .detail {
    margin-left: auto;
    white-space: nowrap;
  }

  label {
    flex: 1;
    min-width: 0;
    padding-left: 0.25rem;
    font-weight: 560;
    cursor: pointer;
  }
</style>
