<!-- @component A table whose title and headings are repeated on every page. -->
<script lang="ts" generics="Item">
  import { getTournament } from '$lib/live/tournament.svelte.ts';
  import { roundName } from '$lib/live/text/rounds.ts';
  import type { Snippet } from 'svelte';
  import Excerpt from './Excerpt.svelte';
  import Heading from './Heading.svelte';

  interface Props {
    title: string;
    /** The list is headed by the Round of this number, unless it has a `heading` of its own. */
    number?: number;
    heading?: string;
    note?: string;
    /** A `figure` column is as narrow as its content; the others share the rest. */
    columns: { label: string; figure?: boolean }[];
    rows: Item[];
    /** A heavy line is drawn under the rows for which this holds. */
    hasLine?: (row: Item) => boolean;
    /** This renders a row's cells, which may have the classes `figure` and `key`. */
    cells: Snippet<[Item]>;
  }

  const { title, number = 0, heading, note, columns, rows, hasLine, cells }: Props = $props();

  const live = getTournament();
  const share = $derived(`${100 / columns.filter(({ figure }) => !figure).length}%`);
</script>

<Excerpt items={rows}>
  {#snippet children(shown)}
    <table aria-label={title}>
      <thead>
        <tr>
          <td colspan={columns.length} class="title">
            <Heading {title} heading={heading ?? roundName(live, number)} />
            {#if note}<p>{note}</p>{/if}
          </td>
        </tr>
        <tr>
          {#each columns as { label, figure }, index (index)}
            <th scope="col" class={{ figure }} style:width={figure ? undefined : share}>{label}</th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each shown as row, index (index)}<tr class={{ line: hasLine?.(row) }}>
            {@render cells(row)}
          </tr>{/each}
      </tbody>
    </table>
  {/snippet}
</Excerpt>

<style>
  table {
    width: 100%;
    border-spacing: 0;
    font-variant-numeric: tabular-nums;
  }

  .title {
    padding-bottom: 3mm;
  }

  p {
    margin-top: 1.5mm;
  }

  th {
    padding: 1mm 2mm;
    font-size: 8.5pt;
    text-align: start;
    border-bottom: 1.5pt solid;
  }

  tr {
    break-inside: avoid;
  }

  tbody :global(td) {
    padding: 1mm 2mm;
    border-bottom: 0.5pt solid #888;
  }

  tbody .line :global(td) {
    border-bottom: 2.5pt solid #000;
  }

  table :global(.figure) {
    text-align: end;
    white-space: nowrap;
  }

  table :global(.key) {
    font-size: 11.5pt;
    font-weight: 700;
  }
</style>
