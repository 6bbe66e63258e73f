/** A Place is a tile's part of the wall, in percent. */
export interface Place {
  left: number;
  top: number;
  width: number;
  height: number;
  /** The zoom multiplies the screen's font size. */
  zoom: number;
}

/** A tile that is this share of the wall, in percent, has room for type of the full size. */
const FULL_SIZE = { width: 62, height: 80 };
const ZOOM = { least: 0.55, most: 0.8 };
/** Up to this many stand in one row, and in one column beside the large tile. */
const IN_ONE_LINE = 3;

const place = (left: number, top: number, width: number, height: number): Place => ({
  ...{ left, top, width, height },
  zoom: Math.max(
    ZOOM.least,
    Math.min(ZOOM.most, width / FULL_SIZE.width, height / FULL_SIZE.height),
  ),
});

const lines = (count: number): number[] =>
  count <= IN_ONE_LINE ? [count] : [Math.ceil(count / 2), Math.floor(count / 2)];

const evenly = (count: number): Place[] =>
  lines(count).flatMap((length, row, { length: rows }) =>
    Array.from({ length }, (_, i) =>
      place((100 * i) / length, (100 * row) / rows, 100 / length, 100 / rows),
    ),
  );

/**
 * Shares the wall out among `count` tiles, in their order. The one at `large` takes the left side,
 * and with -1 all are alike.
 */
export function layOut(count: number, large: number): Place[] {
  if (large < 0 || count < 2) return evenly(count);
  const columns = lines(count - 1);
  const width = columns.length === 1 ? 38 : 27;
  const edge = 100 - width * columns.length;
  const places = columns.flatMap((length, column) =>
    Array.from({ length }, (_, i) =>
      place(edge + width * column, (100 * i) / length, width, 100 / length),
    ),
  );
  places.splice(large, 0, place(0, 0, edge, 100));
  return places;
}
