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
 * above the eighth tile if there is one, and with -1 all are alike.
 */
export function layOut(count: number, large: number): Place[] {
  if (large < 0 || count < 2) return evenly(count);
  // A fourth tile in a column would leave none of them room for a board.
  const beside = Math.min(count - 1, 2 * IN_ONE_LINE);
  const columns = lines(beside);
  const width = columns.length === 1 ? 38 : 27;
  const edge = 100 - width * columns.length;
  const places = columns.flatMap((length, column) =>
    Array.from({ length }, (_, i) =>
      place(edge + width * column, (100 * i) / length, width, 100 / length),
    ),
  );
  const height = beside < count - 1 ? 100 - 100 / IN_ONE_LINE : 100;
  if (height < 100) places.unshift(place(0, height, edge, 100 - height));
  places.splice(large, 0, place(0, 0, edge, height));
  return places;
}
