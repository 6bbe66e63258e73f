<!-- @component The bracket as it stands, in tiles that fit a page. Open Seats are left to a pen. -->
<script lang="ts">
  import { tilesOf, treesOf, type TreeColumn } from '$lib/live/parts/bracket-parts.ts';
  import BracketTree from '$lib/live/parts/BracketTree.svelte';
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { m } from '$lib/paraglide/messages.js';
  import Excerpt from './Excerpt.svelte';
  import Heading from './Heading.svelte';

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

  /** A tile with up to the three Rounds of a Top 8 has room for larger type, and for a pen. */
  const isRoomy = (columns: TreeColumn[]): boolean =>
    columns.length <= 3 && columns.every(({ slots }) => slots.length <= 4);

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
        <Heading title={m.bracket()} heading={title || m.bracket()} />
        <div class={{ roomy: isRoomy(columns) }}><BracketTree {bracket} {columns} /></div>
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

  div {
    margin-top: 3mm;
    font-size: 8.5pt;
  }

  .roomy {
    font-size: 12pt;
  }

  div :global(.open .name) {
    visibility: hidden;
  }
</style>
