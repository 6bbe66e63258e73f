<!-- @component The Top cut or elimination. A large one is shown a section at a time. -->
<script lang="ts">
  import type { BracketSlot, ParticipantId } from '$engine';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { roundsBeforeBracket, stageName } from '$lib/live/text/rounds.ts';
  import Paged from '$lib/shared/ui/Paged.svelte';
  import BracketTree from './BracketTree.svelte';

  const { mine = null }: { mine?: ParticipantId | null } = $props();

  const SECTION = 16;

  const live = getTournament();
  const rounds = $derived(live.bracket?.rounds ?? []);
  const tableSize = $derived(live.view.settings.tableSize);
  const isLarge = $derived(tableSize === 2 && (rounds[0]?.slots.length ?? 0) > SECTION);
  const lastLarge = $derived(rounds.findLastIndex(({ slots }) => slots.length >= SECTION));
  const current = $derived(live.view.rounds.length - roundsBeforeBracket(live.view) - 1);

  let from = $derived(isLarge ? Math.max(0, Math.min(current, lastLarge)) : 0);
  const firstSlots = $derived(rounds[from]?.slots ?? []);

  // A phone has room for two columns: the one being played, and what led to it.
  function showCurrent(section: HTMLElement): void {
    const column = section.querySelector<HTMLElement>(`[data-stage="${current}"]`);
    if (column) section.scrollLeft = column.offsetLeft + column.offsetWidth - section.clientWidth;
  }

  /** Returns the given slots, and those of later Rounds that only they lead to. */
  function sectionOf(shown: BracketSlot[]): { stage: number; slots: BracketSlot[] }[] {
    const start = firstSlots.indexOf(shown[0]!);
    return rounds
      .slice(from)
      .map(({ slots }, later) => ({
        stage: from + later,
        slots: isLarge ? slots.slice(start >> later, (start + shown.length) >> later) : slots,
      }))
      .filter((_, later) => !isLarge || SECTION >> later > 0);
  }
</script>

{#if isLarge}
  <select aria-label={m.bracket_from()} bind:value={from}>
    {#each { length: lastLarge + 1 }, stage (stage)}
      <option value={stage}>{stageName(live, stage)}</option>
    {/each}
  </select>
{/if}

<Paged
  items={firstSlots}
  size={isLarge ? SECTION : Math.max(1, firstSlots.length)}
  around={firstSlots.findIndex(({ seats }) => seats.some((seat) => seat?.id === mine))}
  resetOn={from}
>
  {#snippet children(shown)}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, also by keyboard) -->
    <section aria-label={m.bracket()} tabindex="0" {@attach showCurrent}>
      <BracketTree columns={sectionOf(shown)} {mine} wraps />
    </section>
  {/snippet}
</Paged>

<style>
  section {
    position: relative;
    overflow-x: auto;
  }
</style>
