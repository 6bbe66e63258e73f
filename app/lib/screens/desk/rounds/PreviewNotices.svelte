<!-- @component What the Organizer should know before starting the previewed Round. -->
<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { namesOf, seatName, someOf } from '$lib/live/text/names.ts';
  import Button from '$lib/shared/ui/Button.svelte';
  import Notice from '$lib/shared/ui/Notice.svelte';
  import type { DeskPreview } from '$protocol/answers.ts';
  import { isByPoints } from '$view/plan.ts';
  import { getDesk } from '../desk.svelte.ts';
  import { isWarning } from './notes.ts';
  import { rowText } from './rows.ts';
  import Warnings from './Warnings.svelte';

  const { preview }: { preview: DeskPreview } = $props();

  const live = getTournament();
  const desk = getDesk();
  const unpaid = $derived(desk.facts.leftOut.filter((id) => desk.facts.unpaid.includes(id)));
  const absent = $derived(desk.facts.leftOut.filter((id) => desk.facts.notCheckedIn.includes(id)));
  const sittingOut = $derived(
    desk.facts.leftOut.filter((id) => desk.facts.sittingOut.includes(id)),
  );
  const warnings = $derived(
    preview.notes.filter((note) => note.kind === 'left-out' || isWarning(note, live.view)),
  );
  const { byes, losses } = $derived(desk.facts.given);
  // A Round that is paired by points seats nobody who has dropped, except for a Result that
  // returns.
  const forfeiting = $derived(
    isByPoints(live.view, preview.phase)
      ? []
      : preview.matches
          .filter(({ table }) => !preview.returning.includes(table))
          .flatMap(({ seats }) => seats.filter((id) => live.participantsById.get(id)?.dropped)),
  );

  async function bringBack(): Promise<void> {
    await desk.send({ type: 'discardPreview' });
    await desk.advance({ type: 'pairRound' });
  }
</script>

<Warnings notes={warnings} advice={m.desk_mismatch_advice()} />
{#if preview.returning.length > 0}
  <Notice tone="good">{m.desk_returning({ tables: someOf(preview.returning.map(String)) })}</Notice>
{/if}
{#if preview.lost.length > 0}
  {const matches = $derived(preview.lost.map((row) => rowText((id) => seatName(live, id), row)))}
  <Notice tone="warn">
    <p>{m.desk_lost({ matches: someOf(matches) })}</p>
    {#if !preview.isAsPlayed}
      <p class="back"><Button size="small" onclick={bringBack}>{m.desk_bring_back()}</Button></p>
    {/if}
  </Notice>
{/if}
{#if forfeiting.length > 0}
  <Notice tone="warn">{m.desk_will_forfeit({ names: namesOf(live, forfeiting) })}</Notice>
{/if}
{#if preview.resultsChanged && isByPoints(live.view, preview.phase)}
  <Notice tone="warn">{m.desk_results_changed()}</Notice>
{/if}
{#if absent.length > 0}
  <Notice tone="warn">{m.door_left_out({ names: namesOf(live, absent) })}</Notice>
{/if}
{#if unpaid.length > 0}
  <Notice tone="warn">{m.desk_left_out_unpaid({ names: namesOf(live, unpaid) })}</Notice>
{/if}
{#if byes.length > 0}<Notice>{m.floor_assigned_byes({ names: namesOf(live, byes) })}</Notice>{/if}
{#if losses.length > 0}
  <Notice>{m.floor_assigned_losses({ names: namesOf(live, losses) })}</Notice>
{/if}
{#if sittingOut.length > 0}
  <Notice>{m.desk_left_out_sitting({ names: namesOf(live, sittingOut) })}</Notice>
{/if}

<style>
  .back {
    margin-top: 0.5rem;
  }
</style>
