export interface Fit {
  /** The scale multiplies the screen's font size. */
  scale: number;
  columns: number;
  rows: number;
  isDense: boolean;
}

const ROW_HEIGHT = 1.5;
const DENSE_ROW_HEIGHT = 1.25;
const LARGEST = 2;
/** This scale is still legible from the back of a room. */
const SMALLEST = 0.7;
/**
 * This scale suits a crowd that walks up to the screen, as it would to a printed list: 18 pixels in
 * 1080.
 */
const DENSEST = 0.42;
const STEP = 0.02;
/** Beyond this many pages, waiting for one's page is worse than smaller type. */
const PATIENT_PAGES = 4;

/**
 * Returns the largest type in which `count` rows fit on one page or, failing that, on as few pages
 * as the smallest type needs. An `urgent` list goes denser still to save pages. All lengths are in
 * em.
 */
export function fit(
  count: number,
  rowWidth: number,
  width: number,
  height: number,
  urgent: boolean,
  zoom = 1,
): Fit {
  // The type of a small tile is smaller to begin with.
  const densest = DENSEST / zoom;
  const at = (scale: number): Fit => ({
    scale,
    columns: Math.max(1, Math.floor(width / (rowWidth * scale))),
    rows: Math.max(
      1,
      Math.floor(height / ((scale * zoom < SMALLEST ? DENSE_ROW_HEIGHT : ROW_HEIGHT) * scale)),
    ),
    isDense: scale * zoom < SMALLEST,
  });
  const pagesAt = ({ columns, rows }: Fit): number => Math.ceil(count / (columns * rows));

  let best = at(Math.max(SMALLEST, densest));
  while (urgent && pagesAt(best) > PATIENT_PAGES && best.scale > densest) {
    best = at(Math.max(densest, best.scale - STEP));
  }
  const pages = pagesAt(best);
  const largest = Math.min(LARGEST, width / rowWidth, height / DENSE_ROW_HEIGHT);
  for (let scale = best.scale; scale <= largest; scale += STEP) {
    if (pagesAt(at(scale)) === pages) best = at(scale);
  }
  // The rows are spread so that the columns are of even length, and none stays empty.
  const perPage = Math.max(1, Math.ceil(count / Math.max(1, pages)));
  const columns = Math.ceil(perPage / best.rows);
  return { ...best, columns, rows: Math.ceil(perPage / columns) };
}
