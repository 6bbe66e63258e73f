<!-- @component What the Organizer should know before starting the previewed Round. -->
<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { namesOf } from '$lib/text/names.ts';
  import Notice from '$lib/ui/Notice.svelte';
  import type { DeskPreview } from '$protocol/answers.ts';
  import { isDrawn } from '$protocol/progress.ts';
  import { getDesk } from '../desk.svelte.ts';
  import { isWarning, noteText } from './notes.ts';

  const { preview }: { preview: DeskPreview } = $props();

  const SHOWN = 6;

  const live = getTournament();
  const desk = getDesk();
  const { unpaid, sittingOut } = $derived(desk.facts);
  const warnings = $derived(
    preview.notes.filter((note) => note.kind === 'left-out' || isWarning(note, live.view)),
  );
  const { byes, losses } = $derived(desk.facts.given);
</script>

{#if warnings.length > 0}
  <Notice tone="warn">
    {#each warnings.slice(0, SHOWN) as note (note)}
      <p>
        {#if note.table}<strong>{m.table_n({ table: note.table })}:</strong>{/if}
        {noteText(live, note)}
      </p>
    {/each}
    {#if warnings.length > SHOWN}<p>{m.desk_more({ count: warnings.length - SHOWN })}</p>{/if}
  </Notice>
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
