<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { roundsBeforeBracket } from '$lib/live/text/rounds.ts';
  import BracketTree from '$lib/live/parts/BracketTree.svelte';
  import { arrange, bracketPages } from './bracket-pages.ts';
  import Measured from './Measured.svelte';
  import { everyPage } from './page-timer.ts';

  const { ondone }: { ondone: () => void } = $props();

  const live = getTournament();
  const isPods = $derived(live.view.settings.tableSize > 2);
  const latest = $derived(live.view.rounds.length - roundsBeforeBracket(live.view) - 1);
  const pages = $derived(bracketPages(live.bracket ?? { rounds: [] }, latest, isPods));

  let turns = $state(0);
  const page = $derived(turns < pages.length ? turns : 0);

  everyPage(() => {
    turns = (page + 1) % pages.length;
    if (turns === 0) ondone();
  });
</script>

<Measured>
  {#snippet children(width, height)}
    {const { columns, scale } = $derived(arrange(pages[page]!, isPods, width, height))}
    <section aria-label={m.bracket()} style:font-size="{scale}em">
      <BracketTree {columns} />
    </section>
  {/snippet}
</Measured>
{#if pages.length > 1}
  <p class="muted">{m.venue_page({ page: page + 1, pages: pages.length })}</p>
{/if}

<style>
  section {
    --surface: var(--sunken);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    height: 100%;
  }

  p {
    margin-top: -0.6em;
    font-size: 0.75em;
    text-align: end;
  }
</style>
