import type { Column } from '../scoring/ruleset.ts';

/** Deals back and forth, so that the groups are equally strong: 1-8-9-16, 2-7-10-15 and so on. */
export function intoGroups(players: number[], count: number): number[][] {
  const groups = Array.from({ length: Math.min(count, players.length) }, (): number[] => []);
  players.forEach((p, i) => {
    const turn = i % (2 * groups.length);
    groups[Math.min(turn, 2 * groups.length - 1 - turn)]!.push(p);
  });
  return groups;
}

/** Swaps lower seeds, in place, until no Match of a bracket's first Round repeats one of a group. */
function keepGroupsApart(seeds: number[], groupOf: Column): void {
  const slots = 2 ** Math.ceil(Math.log2(seeds.length));
  const clashes = (seed: number, p: number): boolean =>
    groupOf[seeds[slots - 1 - seed]!] === groupOf[p];
  // If one clash of a group finds no swap, none of that group's later clashes will.
  const stuck = new Set<number>();
  for (let seed = slots / 2; seed < seeds.length; seed++) {
    const p = seeds[seed]!;
    for (let step = 1; clashes(seed, seeds[seed]!) && !stuck.has(groupOf[p]!); step++) {
      const at = step % 2 === 1 ? seed - (step + 1) / 2 : seed + step / 2;
      if (step > slots) stuck.add(groupOf[p]!);
      if (at < slots / 2 || at >= seeds.length) continue;
      if (!clashes(seed, seeds[at]!) && !clashes(at, p)) [seeds[seed], seeds[at]] = [seeds[at]!, p];
    }
  }
}

/**
 * Returns the `size` players who go on from groups, in the order of their seeds: all group winners,
 * then all who came second, and so on. Where a place has more players than are needed, the
 * standings choose.
 */
export function fromGroups(ranked: number[], groupOf: Column, size: number): number[] {
  const counts: number[] = [];
  const byPlace: number[][] = [];
  for (const p of ranked) {
    const place = counts[groupOf[p]!] ?? 0;
    counts[groupOf[p]!] = place + 1;
    (byPlace[place] ??= []).push(p);
  }
  const seeds: number[] = [];
  byPlace.forEach((players, place) => {
    // The second of a group starts in the other half of the bracket from its winner.
    const turn = (p: number): number => (place % 2 === 0 ? groupOf[p]! : -(groupOf[p]! ^ 1));
    seeds.push(...players.slice(0, size - seeds.length).sort((a, b) => turn(a) - turn(b)));
  });
  if (seeds.length > 1) keepGroupsApart(seeds, groupOf);
  return seeds;
}
