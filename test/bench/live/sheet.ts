import type { TestServer } from '../../support/server.ts';
import { figure, verdict } from '../measuring.ts';

/** A figure that is a promise is printed once it is known, and holds up no other part. */
export type Figures = Record<string, number | Promise<number>>;

export const allKnown = (figures: Figures) => Promise.allSettled(Object.values(figures));

export interface Options {
  players: number;
  crowd: number;
  /** So many Results of a Round are timed. */
  results: number;
  /** After the evening, the server rests for so many seconds. */
  rest: number;
}

export interface Part {
  /** This runs once for each build, whose server `start` starts. */
  ours(start: (env?: object) => Promise<TestServer>, options: Options): Promise<Figures>;
  bare?(options: Options, ours: Figures): Promise<Figures>;
}

/** Each gives the most that a figure may be. They hold at the default sizes. */
const GOALS: [RegExp, (beside: { other: number; bare: number }) => number][] = [
  [/^Opening the page/, () => 20_000],
  [/^Reconnecting/, () => 4_000],
  [/^The next Round/, () => 2_000],
  [/^500 other tables/, () => 1_000],
  [/^A phone's script/, () => 100_000],
  [/first page/, () => 100_000],
  [/^Opening the standings/, () => 50],
  [/^Memory/, () => 300],
  [/^Server CPU per Result/, ({ other }) => other / 4],
  [/tenth of the hall/, () => 1.5],
  [/^All phones load/, ({ other }) => other / 2],
  [/on the standings:/, ({ other }) => other],
  [/^A Round's start/, ({ bare }) => 1.5 * bare],
  [/crowd is back/, ({ bare }) => 2 * bare],
  [/^A whole Round/, ({ bare }) => bare / 20],
  [/own table, p99/, ({ bare }) => bare / 2],
];

const line = (part: string, label: string, ...cells: string[]) =>
  console.log(part.padEnd(10) + label.padEnd(66) + cells.map((cell) => cell.padStart(10)).join(''));

export const printHead = () => line('', '', 'other', 'this', 'bare ws', 'goal');

export async function printFigures(
  part: string,
  sides: Record<'other' | 'ours' | 'bare', Figures>,
) {
  for (const label of Object.keys({ ...sides.ours, ...sides.other, ...sides.bare })) {
    const [other, ours, bare] = await Promise.all(
      [sides.other, sides.ours, sides.bare].map((figures) =>
        Promise.resolve(figures[label]).catch(() => undefined),
      ),
    );
    const goal = GOALS.find(([pattern]) => pattern.test(label))?.[1]({ other, bare }) || undefined;
    const cells = [other, ours, bare, goal].map((one) => (one === undefined ? '' : figure(one)));
    line(part, label, ...cells, goal ? verdict(ours <= goal) : '');
  }
}
