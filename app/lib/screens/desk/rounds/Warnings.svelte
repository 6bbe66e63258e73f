<script lang="ts">
  import type { PairingNote } from '$engine';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Notice from '$lib/shared/ui/Notice.svelte';
  import { isMismatch, noteText } from './notes.ts';

  interface Props {
    notes: PairingNote[];
    /** The advice says what to do about points that lie far apart. */
    advice: string;
  }

  const { notes, advice }: Props = $props();

  const SHOWN = 6;

  const live = getTournament();

  const mismatches = $derived(notes.filter((note) => isMismatch(note, live.view)));
  const worstFirst = $derived([...new Set([...mismatches, ...notes])]);
</script>

{#if notes.length > 0}
  <Notice tone={mismatches.length > 0 ? 'bad' : 'warn'}>
    {#each worstFirst.slice(0, SHOWN) as note (note)}
      <p>
        {#if note.table}<strong>{m.table_n({ table: note.table })}:</strong>{/if}
        {noteText(live, note)}
      </p>
    {/each}
    {#if notes.length > SHOWN}<p>{m.desk_more({ count: notes.length - SHOWN })}</p>{/if}
    {#if mismatches.length > 0}<p>{advice}</p>{/if}
  </Notice>
{/if}
