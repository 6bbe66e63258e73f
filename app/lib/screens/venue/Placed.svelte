<!-- @component The start of a board's row: the number of a table or a pod, and who sits there. -->
<script lang="ts">
  import type { ParticipantId } from '$engine';
  import OneLineName from '$lib/live/parts/OneLineName.svelte';

  interface Props {
    id: ParticipantId;
    number: number | undefined;
    /** The number takes this much room, in em. */
    width: number;
    /** The label says what the number is. */
    label?: string;
    isDone?: boolean;
  }

  const { id, number, width, label, isDone = false }: Props = $props();
</script>

{#if label}
  <span class="label muted" style:visibility={number ? null : 'hidden'}>{label}</span>
{/if}
<span class={['numeral', { muted: isDone }]} style:width="{width}em">{number ?? '–'}</span>
<strong class="truncate"><OneLineName {id} /></strong>

<style>
  .label {
    margin-right: -0.4em;
    font-size: 0.6em;
  }

  .numeral {
    flex: none;
    font-size: 1.2em;
    text-align: center;
  }

  .numeral:not(.muted) {
    color: var(--amber);
  }
</style>
