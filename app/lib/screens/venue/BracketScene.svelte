<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { roundsBeforeBracket } from '$lib/live/text/rounds.ts';
  import { treesOf } from '$lib/live/parts/bracket-parts.ts';
  import BracketTree from '$lib/live/parts/BracketTree.svelte';
  import { arrange, bracketPages } from './bracket-pages.ts';
  import Measured from './Measured.svelte';
  import { everyPage } from './page-timer.ts';

  const { ondone }: { ondone: () => void } = $props();

  const live = getTournament();
  const isPods = $derived(live.view.settings.tableSize > 2);
  const latest = $derived(live.view.rounds.length - roundsBeforeBracket(live.view) - 1);
  const pages = $derived(bracketPages(treesOf(live.brackets, live.view.settings), latest, isPods));

  let turns = $state(0);
  const page = $derived(turns < pages.length ? turns : 0);

  everyPage(() => {
    turns = (page + 1) % Math.max(1, pages.length);
    if (turns === 0) ondone();
  });
</script>

{#if pages[page]}
  {const { title, bracket, columns: tile } = $derived(pages[page]!)}
  {#if title}<h2 class="truncate">{title}</h2>{/if}
  <Measured>
    {#snippet children(width, height)}
      {const { columns, scale } = $derived(arrange(tile, isPods, width, height))}
      <section aria-label={title || m.bracket()} style:font-size="{scale}em">
        <BracketTree {bracket} {columns} />
      </section>
    {/snippet}
  </Measured>
{/if}
{#if pages.length > 1}
  <p class="muted">{m.venue_page({ page: page + 1, pages: pages.length })}</p>
{/if}

<style>
  h2 {
    flex: none;
    margin-block: -0.2em -0.3em;
    font-size: 1.15em;
  }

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
