<!-- @component A name inside a `.truncate`. One that begins like another is cut in its middle. -->
<script lang="ts">
  import type { ParticipantId } from '$engine';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { nameEndings } from './name-endings.ts';

  interface Props {
    id: ParticipantId;
    /** The text must end in the name, as "vs Ada" does. */
    text?: string;
  }

  const { id, text }: Props = $props();

  /** An ending up to this long is a namesake's number, and may have all the room. */
  const SHORT = 8;

  const live = getTournament();
  const whole = $derived(text ?? live.nameOf(id));
  const ending = $derived(nameEndings(live.participants).get(id));
</script>

{#if ending}
  <span class="parts">
    <span class="truncate">{whole.slice(0, -ending.length)}</span><span
      class={['truncate ending', { long: ending.length > SHORT }]}
    >
      {ending}
    </span>
  </span>
{:else}{whole}{/if}

<style>
  .parts {
    display: inline-flex;
    max-width: 100%;
  }

  /* The cut may fall on either side of a space. */
  .parts > span {
    white-space: pre;
  }

  .ending {
    flex: none;
  }

  /* The beginning keeps room for its first letter and a whole ellipsis. */
  .long {
    max-width: calc(100% - 2em);
  }
</style>
