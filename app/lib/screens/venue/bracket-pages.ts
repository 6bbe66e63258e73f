import type { BracketSlot } from '$engine';
import { tilesOf, type Tree, type TreeColumn } from '$lib/live/parts/bracket-parts.ts';

export interface Arrangement {
  columns: TreeColumn[];
  /** The scale multiplies the screen's font size. */
  scale: number;
}

/** This many one-on-one Matches in a column, and pods on a page, are legible across a room. */
const MATCHES_TO_A_PAGE = 4;
const MATCHES_TO_A_SMALL_TILE = 2;
const PODS_TO_A_PAGE = 8;
const COLUMNS_TO_A_PAGE = 3;
const SEATS_KEPT_IN_VIEW = 8;
const LARGEST = 1.7;
/** One stack reads best, so another must bring clearly larger type. */
const WORTH_A_STACK = 1.2;

// BracketTree needs these sizes at the screen's line height, in em.
const COLUMN_WIDTH = 13;
const HEADING_HEIGHT = 1.2;
const THIRD_PLACE_HEADING = 0.3;
const slotHeight = (seats: number): number => 1.75 * seats + 1;

const seatCount = (slots: BracketSlot[]): number => slots.flatMap(({ seats }) => seats).length;

const isWaiting = ({ columns }: Tree): boolean =>
  columns.every(({ slots }) => slots.every(({ seats }) => !seats.some(Boolean)));

/** Returns the columns from the `latest` Round on, or from earlier if there is room. */
function columnsInView(columns: TreeColumn[], latest: number): TreeColumn[] {
  const isNear = ({ round, slots }: TreeColumn, index: number): boolean =>
    round >= latest ||
    (seatCount(slots) <= SEATS_KEPT_IN_VIEW && index >= columns.length - COLUMNS_TO_A_PAGE);
  return columns.filter(isNear).slice(0, COLUMNS_TO_A_PAGE);
}

/** Pods come first, so that they fill their pages and the Byes follow. */
function podPages(columns: TreeColumn[]): TreeColumn[][] {
  const [first] = columns;
  if (!first || first.slots.length <= PODS_TO_A_PAGE) return [columns];
  const slots = first.slots.toSorted((a, b) => Number(a.bye ?? 0) - Number(b.bye ?? 0));
  // Pods are dealt anew each Round, so no later one belongs to a page.
  return tilesOf([{ ...first, slots }], PODS_TO_A_PAGE);
}

/** Splits the trees into as many pages as it takes. One that holds no name yet is left out. */
export const bracketPages = (
  trees: Tree[],
  latest: number,
  isPods: boolean,
  isSmall: boolean,
): Tree[] =>
  trees
    .flatMap((tree) => {
      const inView = columnsInView(tree.columns, latest);
      const matches = isSmall ? MATCHES_TO_A_SMALL_TILE : MATCHES_TO_A_PAGE;
      const pages = isPods ? podPages(inView) : tilesOf(inView, matches);
      return pages.map((columns) => ({ ...tree, columns }));
    })
    .filter((page) => !isWaiting(page));

/** Returns the largest type in which a page fits a room of this many em. */
export function arrange(
  page: TreeColumn[],
  isPods: boolean,
  width: number,
  height: number,
): Arrangement {
  const withRows = (rows: number): Arrangement => {
    const columns = page.map((column) => ({
      ...column,
      across: Math.ceil(column.slots.length / rows),
    }));
    const heights = columns.map(({ slots, across, third }) => {
      // The final has as much room above it as the Match for third place takes below.
      if (third) return 3 * (slotHeight(2) + THIRD_PLACE_HEADING);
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
