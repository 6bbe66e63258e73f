import { distance } from 'fastest-levenshtein';

const OFFERED = 3;
const SHORTEST_PART = 4;

export interface KnownName {
  key: string;
  name: string;
}

/** Returns the cards whose names are a few slips away from a folded name, or begin with it. */
export function nearestNames(typed: string, known: KnownName[]): string[] {
  const allowed = Math.min(4, Math.ceil(typed.length / 4));
  const beginning = typed.length >= SHORTEST_PART ? `${typed} ` : undefined;
  const near: { name: string; slips: number }[] = [];
  for (const { key, name } of known) {
    // "Ragavan" for "Ragavan, Nimble Pilferer" ranks between one slip and two.
    if (beginning && key.startsWith(beginning)) near.push({ name, slips: 1.5 });
    else if (Math.abs(key.length - typed.length) <= allowed) {
      const slips = distance(typed, key);
      if (slips <= allowed) near.push({ name, slips });
    }
  }
  const names = near.sort((a, b) => a.slips - b.slips).map(({ name }) => name);
  return [...new Set(names)].slice(0, OFFERED);
}
