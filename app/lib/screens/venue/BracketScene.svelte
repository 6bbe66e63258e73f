<script lang="ts">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import { roundsBeforeBracket } from '$lib/live/text/rounds.ts';
  import { treesOf } from '$lib/live/parts/bracket-parts.ts';
  import BracketTree from '$lib/live/parts/BracketTree.svelte';
  import { arrange, bracketPages } from './bracket-pages.ts';
  import Measured from './Measured.svelte';
  import { timedPages } from './pages.svelte.ts';
  import { getZoom, isSmallTile } from './zoom.ts';

  const { ondone }: { ondone: () => void } = $props();

  const live = getTournament();
  const zoom = getZoom();
  const isPods = $derived(live.view.settings.tableSize > 2);
  const latest = $derived(live.view.rounds.length - roundsBeforeBracket(live.view) - 1);
  const pages = $derived(
    bracketPages(treesOf(live.brackets, live.view.settings), latest, isPods, isSmallTile(zoom())),
  );

  const pager = timedPages(
    () => pages.length,
    () => ondone(),
  );
  const page = $derived(pager.current);
</script>

{#if pages[page]}
  {const { title, bracket, columns: tile } = $derived(pages[page]!)}
  <div class="caption">
    {#if title}<h2 class="truncate">{title}</h2>{/if}
    {#if pages.length > 1}<p class="muted">
        {m.venue_page({ page: page + 1, pages: pages.length })}
      </p>{/if}
  </div>
  <Measured>
    {#snippet children(width, height)}
      {const { columns, scale } = $derived(arrange(tile, isPods, width, height))}
      <section aria-label={title || m.bracket()} style:font-size="{scale}em">
        <BracketTree {bracket} {columns} />
      </section>
    {/snippet}
  </Measured>
{/if}

<style>
  .caption {
    display: flex;
    align-items: baseline;
    gap: 1em;
    margin-block: -0.2em -0.3em;
  }

  h2 {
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
    flex: none;
    margin-left: auto;
    font-size: 0.75em;
  }
</style>
