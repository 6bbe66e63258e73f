import type { NamedSection } from '$lib/live/parts/ranking.ts';

/** This many sections of up to so many rows share the screen without turning a page. */
const ACROSS = 3;
const SMALL = 10;

/** Deals the sections into turns on the screen. Small ones share a turn, and a large one has its own. */
export function sideBySide(sections: NamedSection[]): NamedSection[][] {
  const small = sections.filter(({ rows }) => rows.length <= SMALL);
  const turns = Math.ceil(small.length / ACROSS);
  const startOf = (turn: number): number => Math.ceil((turn * small.length) / turns);
  return [
    ...Array.from({ length: turns }, (_, turn) => small.slice(startOf(turn), startOf(turn + 1))),
    ...sections.filter(({ rows }) => rows.length > SMALL).map((section) => [section]),
  ];
}
