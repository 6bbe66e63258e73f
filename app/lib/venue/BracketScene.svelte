<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import BracketTree from '$lib/tournament/BracketTree.svelte';
  import Measured from './Measured.svelte';
  import { everyPage } from './page-timer.ts';
  import { bracketColumns, seatCount } from './scenes.ts';

  const { ondone }: { ondone: () => void } = $props();

  const LARGEST = 1.7;

  const live = getTournament();
  const columns = $derived(bracketColumns(live));
  // What BracketTree needs at the screen's line height, in em.
  const treeWidth = $derived(columns.length * 12);
  const treeHeight = $derived(
    1.2 +
      Math.max(
        ...columns.map(({ slots }) => {
          const seats = live.view.settings.tableSize === 2 ? 2 * slots.length : seatCount(slots);
          return 1.75 * seats + slots.length;
        }),
      ),
  );

  everyPage(() => ondone());
</script>

<Measured>
  {#snippet children(width, height)}
    <section
      aria-label={m.bracket()}
      style:font-size="{Math.min(LARGEST, width / treeWidth, height / treeHeight)}em"
    >
      <BracketTree {columns} />
    </section>
  {/snippet}
</Measured>

<style>
  section {
    --surface: var(--sunken);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    height: 100%;
  }
</style>
