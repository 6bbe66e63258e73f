<!-- @component What the Organizer should know before starting the previewed Round. -->
<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { namesOf, seatName, someOf } from '$lib/text/names.ts';
  import Notice from '$lib/ui/Notice.svelte';
  import type { DeskPreview } from '$protocol/answers.ts';
  import { isDrawn } from '$protocol/progress.ts';
  import { getDesk } from '../desk.svelte.ts';
  import { isWarning } from './notes.ts';
  import Warnings from './Warnings.svelte';

  const { preview }: { preview: DeskPreview } = $props();

  const live = getTournament();
  const desk = getDesk();
  const { unpaid, sittingOut } = $derived(desk.facts);
  const warnings = $derived(
    preview.notes.filter((note) => note.kind === 'left-out' || isWarning(note, live.view)),
  );
  const { byes, losses } = $derived(desk.facts.given);
  // A drawn Round seats nobody who has dropped, but for a Result that returns.
  const forfeiting = $derived(
    isDrawn(live.view.settings, preview.stage)
      ? []
      : preview.matches
          .filter(({ table }) => !preview.returning.includes(table))
          .flatMap(({ seats }) => seats.filter((id) => live.participantsById.get(id)?.dropped)),
  );
</script>

<Warnings notes={warnings} advice={m.desk_mismatch_advice()} />
{#if preview.returning.length > 0}
  <Notice tone="good">{m.desk_returning({ tables: someOf(preview.returning.map(String)) })}</Notice>
{/if}
{#if preview.lost.length > 0}
  {const matches = $derived(
    preview.lost.map(({ seats }) => seats.map((id) => seatName(live, id)).join(' – ')),
  )}
  <Notice tone="warn">{m.desk_lost({ matches: someOf(matches) })}</Notice>
{/if}
{#if forfeiting.length > 0}
  <Notice tone="warn">{m.desk_will_forfeit({ names: namesOf(live, forfeiting) })}</Notice>
{/if}
{#if isDrawn(live.view.settings, preview.stage)}
  {#if preview.resultsChanged}<Notice tone="warn">{m.desk_results_changed()}</Notice>{/if}
  {#if unpaid.length > 0}
    <Notice tone="warn">{m.desk_left_out_unpaid({ names: namesOf(live, unpaid) })}</Notice>
  {/if}
  {#if byes.length > 0}<Notice>{m.floor_assigned_byes({ names: namesOf(live, byes) })}</Notice>{/if}
  {#if losses.length > 0}
    <Notice>
      {m.floor_assigned_losses({ names: namesOf(live, losses) })}
    </Notice>
  {/if}
  {#if sittingOut.length > 0}
    <Notice>{m.desk_left_out_sitting({ names: namesOf(live, sittingOut) })}</Notice>
  {/if}
{/if}
