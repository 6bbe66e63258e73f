<!-- @component The rarer ways on and back from where the Tournament stands. -->
<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { roundName } from '$lib/live/text/rounds.ts';
  import Button from '$lib/shared/ui/Button.svelte';
  import Confirm from '$lib/shared/ui/Confirm.svelte';
  import Notice from '$lib/shared/ui/Notice.svelte';
  import { toast } from '$lib/shared/ui/toasts.svelte.ts';
  import { runningRound } from '$view/progress.ts';
  import { isByPoints, isElimination } from '$view/plan.ts';
  import Keyboard from '@lucide/svelte/icons/keyboard';
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import Undo from '@lucide/svelte/icons/undo-2';
  import Wrench from '@lucide/svelte/icons/wrench';
  import { getDesk } from '../desk.svelte.ts';
  import TakeBackSeating from '../draft/TakeBackSeating.svelte';
  import { repairableRound } from '../repair/needs.ts';
  import { typeInRound } from '../reveal.ts';

  const live = getTournament();
  const desk = getDesk();
  /**
   * The Round is fixed when the question is asked, so that the take-back is refused after another
   * Organizer's step in between.
   */
  let takingBack = $state<{ round: number; title: string; isRunning: boolean }>();

  const { kind } = $derived(desk.step);
  const { settings, status, rounds } = $derived(live.view);
  const running = $derived(runningRound(live.view));
  const results = $derived(running?.matches.filter(({ wins }) => wins).length ?? 0);

  function askToTakeBack(): void {
    const round = rounds.length;
    takingBack = { round, title: roundName(live, round), isRunning: running !== undefined };
  }

  async function pairAgain(): Promise<void> {
    await desk.advance({ type: 'pairRound', again: true });
    toast(m.desk_paired_again());
  }
</script>

{#if kind === 'start' && !desk.seating && isByPoints(live.view, desk.preview?.phase)}
  <Button class="no-print" size="small" icon={Shuffle} onclick={pairAgain}>
    {m.desk_pair_again()}
  </Button>
{/if}
<div class="rare row no-print">
  {#if kind === 'start'}
    <Button size="small" variant="ghost" onclick={() => desk.advance({ type: 'discardPreview' })}>
      {m.desk_discard()}
    </Button>
  {/if}
  {#if kind === 'pair' || kind === 'start' || kind === 'repair'}
    <Button size="small" variant="ghost" icon={Keyboard} onclick={() => typeInRound(desk)}>
      {m.desk_from_paper()}
    </Button>
  {:else if kind === 'enter' && (settings.mode === 'live' || desk.preview || desk.facts.setAside.inNextRound > 0)}
    <Button size="small" onclick={() => (desk.paperRound = undefined)}>
      {m.desk_not_from_paper()}
    </Button>
  {/if}
  {#if running && status !== 'cancelled'}
    <Button
      size="small"
      variant={desk.isTyping ? 'secondary' : 'ghost'}
      icon={Keyboard}
      aria-pressed={desk.isTyping}
      onclick={() => (desk.isTyping = !desk.isTyping)}
    >
      {m.floor_entry_short()}
    </Button>
  {/if}
  {#if repairableRound(live.view)}
    <Button size="small" variant="ghost" icon={Wrench} onclick={() => (desk.isRepairing = true)}>
      {m.repair_tool()}
    </Button>
  {/if}
  {#if desk.seating?.isPosted}
    <TakeBackSeating />
  {:else if rounds.length > 0 && status !== 'cancelled'}
    <Button size="small" variant="ghost" icon={Undo} onclick={askToTakeBack}>
      {isElimination(live.view, rounds.at(-1)!.phase)
        ? m.desk_take_back_title({ title: roundName(live, rounds.length) })
        : m.desk_take_back({ round: rounds.length })}
    </Button>
  {/if}
</div>

{#if takingBack}
  {const { round, title, isRunning } = $derived(takingBack)}
  <Confirm
    title={m.desk_take_back_title({ title })}
    confirm={m.desk_take_back_confirm()}
    danger={isRunning}
    onconfirm={() => desk.advance({ type: 'takeBackRound', round, ...(isRunning && { results }) })}
    onclose={() => (takingBack = undefined)}
  >
    <p>{isRunning ? m.desk_take_back_running() : m.desk_take_back_ended()}</p>
    {#if isRunning && results > 0}
      <Notice tone="warn">{m.desk_take_back_results({ count: results })}</Notice>
    {:else if desk.preview}
      <Notice tone="warn">{m.desk_take_back_preview()}</Notice>
    {/if}
  </Confirm>
{/if}

<style>
  /* A phone has room for the rarely used tools only after the tables. */
  @media (width < 40rem) {
    .rare {
      order: 1;
    }
  }
</style>
