import { LIMITS } from '$protocol/limits.ts';

/** Fewer pods of one size than this are clearer when they are listed one by one. */
const GROUPED_FROM = 4;

/** Returns text such as "8, 8, 7" or "12 x 8, 9". */
export function podSizesText(sizes: number[]): string {
  const runs: number[][] = [];
  for (const size of sizes) {
    if (runs.at(-1)?.[0] === size) runs.at(-1)!.push(size);
    else runs.push([size]);
  }
  return runs
    .map((run) => (run.length < GROUPED_FROM ? run.join(', ') : `${run.length} x ${run[0]}`))
    .join(', ');
}

/** Reads such a text, also with spaces or plus signs between the sizes. */
export function readPodSizes(text: string): number[] | undefined {
  const parts = text.replace(/\s*[x×*]\s*/gi, 'x').split(/[\s,;+/]+/);
  const sizes: number[] = [];
  for (const part of parts.filter(Boolean)) {
    const [, count = 1, size = 0] = /^(?:(\d+)x)?(\d+)$/.exec(part) ?? [];
    if (Number(size) < 2 || sizes.length + Number(count) > LIMITS.participants) return undefined;
    sizes.push(...new Array<number>(Number(count)).fill(Number(size)));
  }
  return sizes.length > 0 ? sizes : undefined;
}
