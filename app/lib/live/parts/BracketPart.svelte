<!-- @component One tree of a bracket. A large one is shown a section at a time. -->
<script lang="ts">
  import type { ParticipantId } from '$engine';
  import { roundsBeforeBracket } from '$lib/live/text/rounds.ts';
  import { stageName } from '$lib/live/text/stages.ts';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Paged from '$lib/shared/ui/Paged.svelte';
  import { tileOf, type Tree } from './bracket-parts.ts';
  import BracketTree from './BracketTree.svelte';

  const { tree, mine }: { tree: Tree; mine: ParticipantId | null } = $props();

  const SECTION = 16;
  /** One of several trees leaves out its past Rounds of more slots, to keep the next in reach. */
  const SHARED_SECTION = 4;

  const live = getTournament();
  const { title, columns } = $derived(tree);
  const { tableSize } = $derived(live.view.settings);
  const size = $derived(title ? SHARED_SECTION : SECTION);
  const isLarge = $derived(tableSize === 2 && (columns[0]?.slots.length ?? 0) > size);
  const lastLarge = $derived(columns.findLastIndex(({ slots }) => slots.length >= size));
  const latest = $derived(live.view.rounds.length - roundsBeforeBracket(live.view) - 1);
  const current = $derived(columns.findLastIndex(({ round }) => round <= latest));
  const usual = $derived(isLarge ? Math.max(0, Math.min(current, lastLarge)) : 0);

  let from = $derived(usual);
  const firstSlots = $derived(columns[from]?.slots ?? []);
  const pageSize = $derived(isLarge ? SECTION : Math.max(1, firstSlots.length));

  // A phone has room for two columns: the one being played, and what led to it.
  function showCurrent(section: HTMLElement): void {
    const column = section.querySelector<HTMLElement>(`[data-round="${columns[current]?.round}"]`);
    if (column) section.scrollLeft = column.offsetLeft + column.offsetWidth - section.clientWidth;
  }
</script>

{#if title || isLarge}
  <div class="row spread">
    {#if title}<h2>{title}</h2>{/if}
    {#if isLarge}
      <select aria-label={[title, m.bracket_from()].filter(Boolean).join(': ')} bind:value={from}>
        {#each columns.slice(0, lastLarge + 1) as { stage }, index (index)}
          <option value={index}>{stageName(stage, tableSize)}</option>
        {/each}
      </select>
    {/if}
  </div>
{/if}

<Paged
  items={firstSlots}
  size={pageSize}
  around={firstSlots.findIndex(({ seats }) => seats.some((seat) => seat?.id === mine))}
  resetOn={from}
>
  {#snippet children(shown)}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, also by keyboard) -->
    <section aria-label={title || m.bracket()} tabindex="0" {@attach showCurrent}>
      <BracketTree
        bracket={tree.bracket}
        columns={tileOf(columns.slice(from), firstSlots.indexOf(shown[0]!), pageSize)}
        {mine}
        wraps
      />
    </section>
  {/snippet}
</Paged>

<style>
  h2 {
    font-size: 1.2rem;
  }

  h2 + select {
    width: auto;
  }

  section {
    position: relative;
    overflow-x: auto;
    /* Two columns fit between the margins of the smallest phone. */
    font-size: min(1rem, (100vw - 2rem) / 20.5);
  }
</style>
