import { figure, median } from '../measuring.ts';
import { SIZES, type Shape } from './shapes.ts';

/** What a row's work has to touch: the same few things at any size, or everybody. */
export type Job = 'one' | 'field';

/** Below this, a difference is noise. */
const NOISE_MS = 5;
/** How many times its share a row may take: about what sorting and the CPU's caches add. */
const SLACK = { one: 2, field: 1.6 };

interface Row {
  job?: Job;
  values: Map<string, number[]>;
}

/** Every figure of a run: a row for each thing that is done, a column for each shape. */
export class Sheet {
  /** A read that fails is noted here, so that it does not cost the other figures. */
  failures = new Set<string>();
  #rows = new Map<string, Row>();

  /** Rows without a job, such as sizes, are only shown. */
  add(label: string, shape: Shape, value: number, job?: Job) {
    if (!this.#rows.has(label)) this.#rows.set(label, { job, values: new Map() });
    const { values } = this.#rows.get(label);
    values.set(shape.name, [...(values.get(shape.name) ?? []), value]);
  }

  /** Those of the names that no row begins with. */
  lacks(names: string[]) {
    const measured = new Set([...this.#rows.keys()].map((label) => label.split(',')[0]));
    return names.filter((name) => !measured.has(name));
  }

  print(shapes: Shape[]) {
    const width = Math.max(...[...this.#rows.keys()].map(({ length }) => length));
    const line = (label, cells, end = '') =>
      console.log(label.padEnd(width) + cells.map((cell) => cell.padStart(11)).join('') + end);
    line(
      '',
      shapes.map(({ name }) => name),
    );
    let flagged = 0;
    for (const [label, row] of this.#rows) {
      const cells = shapes.map((shape) => medianOf(row, shape));
      const texts = cells.map((cell) => (cell === undefined ? '' : figure(+cell.toFixed(1))));
      const series = outgrowing(row, shapes);
      if (series.length > 0) flagged++;
      line(label, texts, series.length > 0 ? `  GROWS: ${series.join(', ')}` : '');
    }
    console.log(`\n${flagged} of ${this.#rows.size} rows grow faster than their job.`);
  }
}

const medianOf = ({ values }: Row, { name }: Shape) => median(values.get(name) ?? []);

/** The largest size against the smallest for a job on one thing, else against the next largest. */
function outgrowing(row: Row, shapes: Shape[]) {
  if (!row.job) return [];
  const largest = SIZES.at(-1);
  const [from, share] = row.job === 'one' ? [SIZES[0], 1] : [SIZES.at(-2), largest / SIZES.at(-2)];
  return shapes
    .filter(({ series, size }) => series && size === largest)
    .filter((large) => {
      const small = shapes.find(({ series, size }) => series === large.series && size === from);
      const allowed = small && medianOf(row, small) * share * SLACK[row.job] + NOISE_MS;
      return medianOf(row, large) > allowed;
    })
    .map(({ series }) => series);
}
