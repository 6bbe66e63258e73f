// A bracket is drawn as one tree for each Division and side, and a large tree in tiles.
import type { BracketSlot, DivisionBracket } from '$engine';
import { sectionName } from '$lib/live/text/sections.ts';
import { m } from '$lib/paraglide/messages.js';
import type { Settings } from '$protocol/settings.ts';
import { columnsOf, type Column } from '$view/stages.ts';

export interface TreeColumn extends Column {
  /** The Match for third place stands below the final. */
  third?: BracketSlot;
  /** The column's pods stand in this many stacks, side by side. */
  across?: number;
}

export interface Tree {
  /** The title is empty if there is only one tree. */
  title: string;
  bracket: DivisionBracket;
  columns: TreeColumn[];
}

export function treesOf(brackets: DivisionBracket[], settings: Settings): Tree[] {
  return brackets.flatMap((bracket) => {
    const all = columnsOf(bracket, settings.tableSize);
    const on = (kind: string): Column[] => all.filter(({ stage }) => stage.kind === kind);
    const [[third], losers] = [on('third-place'), on('losers')];
    const main = all
      .filter((column) => column !== third && !losers.includes(column))
      .map((one) => (one.round === third?.round ? { ...one, third: third.slots[0] } : one));
    const tree = (columns: TreeColumn[], side?: string): Tree => ({
      title: [sectionName(settings, bracket), side].filter(Boolean).join(' · '),
      bracket,
      columns,
    });
    return losers.length > 0
      ? [tree(main, m.winners_bracket()), tree(losers, m.losers_bracket())]
      : [tree(main)];
  });
}

/**
 * Returns `size` slots of the first column, from `start` on, and those of later columns that only
 * they lead to. It is for Matches of two, as pods are dealt anew each Round.
 */
export function tileOf(columns: TreeColumn[], start: number, size: number): TreeColumn[] {
  const count = columns[0]?.slots.length ?? 0;
  if (count <= size) return columns;
  return columns.flatMap((column) => {
    const share = column.slots.length / count;
    const slots = column.slots.slice(start * share, (start + size) * share);
    return size * share >= 1 ? { ...column, slots } : [];
  });
}

/** Returns all tiles of `size` slots that the first column makes. */
export const tilesOf = (columns: TreeColumn[], size: number): TreeColumn[][] =>
  Array.from({ length: Math.ceil((columns[0]?.slots.length ?? 0) / size) }, (_, page) =>
    tileOf(columns, page * size, size),
  );
