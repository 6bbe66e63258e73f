<!-- @component The bracket as it stands, in tiles that fit a page. Open Seats are left to a pen. -->
<script lang="ts">
  import { tilesOf, treesOf, type TreeColumn } from '$lib/live/parts/bracket-parts.ts';
  import BracketTree from '$lib/live/parts/BracketTree.svelte';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Excerpt from './Excerpt.svelte';
  import { printTime } from './sheet.ts';

  const SLOTS_TO_A_PAGE = 16;
  const COLUMNS_TO_A_PAGE = 5;

  const live = getTournament();
  const { settings } = $derived(live.view);

  function tilesFrom(columns: TreeColumn[]): TreeColumn[][] {
    const next = columns.slice(0, COLUMNS_TO_A_PAGE);
    if (next.length === 0) return [];
    const tiles = settings.tableSize > 2 ? [next] : tilesOf(next, SLOTS_TO_A_PAGE);
    return [...tiles, ...tilesFrom(columns.slice(tiles[0]!.length))];
  }

  const tiles = $derived(
    treesOf(live.brackets, settings).flatMap((tree) =>
      tilesFrom(tree.columns).map((columns) => ({ ...tree, columns })),
    ),
  );
</script>

<Excerpt items={tiles} most={8}>
  {#snippet children(shown)}
    {#each shown as { title, bracket, columns }, index (index)}
      <section aria-label={title || m.bracket()}>
        <p><strong>{settings.name}</strong> · {printTime(live)}</p>
        <h2>{title || m.bracket()}</h2>
        <div><BracketTree {bracket} {columns} /></div>
      </section>
    {/each}
  {/snippet}
</Excerpt>

<style>
  section {
    --surface: #fff;
    --line: #888;
    --line-strong: #000;
    --muted: #444;
    --warn: #000;
    --amber: #fff;
    --bad: #000;
    --bad-soft: #fff;
    --bad-line: #000;
    margin-bottom: 6mm;
    break-inside: avoid;
  }

  h2 {
    margin-bottom: 2mm;
    font-size: 16pt;
  }

  div {
    font-size: 8.5pt;
  }

  div :global(.open .name) {
    visibility: hidden;
  }
</style>
