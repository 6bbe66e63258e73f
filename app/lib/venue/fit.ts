export interface Fit {
  /** Of the screen's font size. */
  scale: number;
  columns: number;
  rows: number;
}

const ROW_HEIGHT = 1.5;
const LARGEST = 2;
/** Still legible from the back of a room. */
const SMALLEST = 0.7;
const STEP = 0.05;

/**
 * The largest type in which `count` rows fit on one page or, failing that, on as few pages as the
 * smallest type needs. All lengths are in em.
 */
export function fit(count: number, rowWidth: number, width: number, height: number): Fit {
  const at = (scale: number): Fit => ({
    scale,
    columns: Math.max(1, Math.floor(width / (rowWidth * scale))),
    rows: Math.max(1, Math.floor(height / (ROW_HEIGHT * scale))),
  });
  const pagesAt = ({ columns, rows }: Fit): number => Math.ceil(count / (columns * rows));

  let best = at(SMALLEST);
  const pages = pagesAt(best);
  for (let scale = SMALLEST; scale <= Math.min(LARGEST, width / rowWidth); scale += STEP) {
    if (pagesAt(at(scale)) === pages) best = at(scale);
  }
  // Columns of even length, and none that stays empty.
  const perPage = Math.max(1, Math.ceil(count / Math.max(1, pages)));
  const columns = Math.ceil(perPage / best.rows);
  return { scale: best.scale, columns, rows: Math.ceil(perPage / columns) };
}
