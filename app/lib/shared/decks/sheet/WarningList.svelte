<script lang="ts">
  import type { DeckWarning } from '$engine';
  import { m } from '$lib/paraglide/messages.js';
  import { warningTexts } from '../wording.ts';

  const { warnings, more = 0 }: { warnings: DeckWarning[]; more?: number } = $props();
</script>

<ul class="bullets">
  {#each warningTexts(warnings) as text, index (index)}<li>{text}</li>{/each}
  {#if more > 0}<li>{m.decks_more_warnings({ count: more })}</li>{/if}
</ul>
