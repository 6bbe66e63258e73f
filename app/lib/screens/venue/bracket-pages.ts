import type { Bracket, BracketSlot } from '$engine';

export interface BracketColumn {
  /** `stage` counts the bracket's Rounds from 0. */
  stage: number;
  slots: BracketSlot[];
  /** The column's pods stand in this many stacks, side by side. */
  across?: number;
}

export interface Arrangement {
  columns: BracketColumn[];
  /** The scale multiplies the screen's font size. */
  scale: number;
}

/** This many one-on-one Matches in a column, and pods on a page, are legible across a room. */
const MATCHES_TO_A_PAGE = 4;
const PODS_TO_A_PAGE = 8;
const SEATS_KEPT_IN_VIEW = 8;
const LARGEST = 1.7;
/** One stack reads best, so another must bring clearly larger type. */
const WORTH_A_STACK = 1.2;

// BracketTree needs these sizes at the screen's line height, in em.
const COLUMN_WIDTH = 13;
const HEADING_HEIGHT = 1.2;
const slotHeight = (seats: number): number => 1.75 * seats + 1;

const seatCount = (slots: BracketSlot[]): number => slots.flatMap(({ seats }) => seats).length;

/**
 * Splits the bracket into as many pages as it takes, from the `latest` Round on, or from earlier if
 * there is room.
 */
export function bracketPages(
  { rounds }: Bracket,
  latest: number,
  isPods: boolean,
): BracketColumn[][] {
  const columns = rounds
    .map(({ slots }, stage) => ({ stage, slots }))
    .filter(({ stage, slots }) => stage >= latest || seatCount(slots) <= SEATS_KEPT_IN_VIEW);
  const [first, ...later] = columns;
  if (!first) return [[]];

  const size = isPods ? PODS_TO_A_PAGE : MATCHES_TO_A_PAGE;
  if (first.slots.length <= size) return [columns];
  // Pods come first, so that they fill their pages and the Byes follow.
  const slots = isPods
    ? first.slots.toSorted((a, b) => Number(a.bye ?? 0) - Number(b.bye ?? 0))
    : first.slots;
  return Array.from({ length: Math.ceil(slots.length / size) }, (_, page) => {
    const [from, to] = [page * size, (page + 1) * size];
    // Pods are dealt anew each Round, so no later one belongs to a page.
    const fed = (isPods ? [] : later.slice(0, Math.log2(size))).map(({ stage, slots }, step) => ({
      stage,
      slots: slots.slice(from >> (step + 1), to >> (step + 1)),
    }));
    return [{ stage: first.stage, slots: slots.slice(from, to) }, ...fed];
  });
}

/** Returns the largest type in which a page fits a room of this many em. */
export function arrange(
  page: BracketColumn[],
  isPods: boolean,
  width: number,
  height: number,
): Arrangement {
  const withRows = (rows: number): Arrangement => {
    const columns = page.map((column) => ({
      ...column,
      across: Math.ceil(column.slots.length / rows),
    }));
    const heights = columns.map(({ slots, across }) => {
      const tallest = slots
        .map(({ seats }) => slotHeight(isPods ? seats.length : 2))
        .sort((a, b) => b - a);
      return tallest.slice(0, Math.ceil(slots.length / across)).reduce((sum, one) => sum + one, 0);
    });
    const needsWidth = COLUMN_WIDTH * columns.reduce((sum, { across }) => sum + across, 0);
    const needsHeight = HEADING_HEIGHT + Math.max(...heights);
    return { columns, scale: Math.min(LARGEST, width / needsWidth, height / needsHeight) };
  };
  return (isPods ? [PODS_TO_A_PAGE, 4, 3, 2, 1] : [MATCHES_TO_A_PAGE])
    .map(withRows)
    .reduce((best, other) => (other.scale > WORTH_A_STACK * best.scale ? other : best));
}
