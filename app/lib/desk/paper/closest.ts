// Which of several choices a few typed letters mean.
import { searchFor } from '$lib/text/search.ts';
import { nameKey, searchKey } from '$protocol/names.ts';

export interface Choice {
  label: string;
  /** Whom it seats or lets win. */
  name?: string;
  /** Comes last unless it is typed in full, so that a few letters never mean it by accident. */
  isUnlikely?: boolean;
}

/** A whole name, a whole word of one, what begins so, a word that does: "an" is Anna before Dan. */
function distanceOf({ label, name = '', isUnlikely }: Choice, typed: string): number {
  const [text, who, all] = [searchKey(typed), searchKey(name), searchKey(label)];
  const whole = [
    [name, label].some((one) => nameKey(one) === nameKey(typed)),
    who === text || all === text,
  ];
  const partial = [
    ` ${who} `.includes(` ${text} `),
    all.startsWith(text),
    all.includes(` ${text}`),
    true,
  ];
  const distance = [...whole, ...partial].indexOf(true);
  return isUnlikely && !whole.includes(true) ? distance + partial.length : distance;
}

/** Those that fit, the closest first. It is clear unless somebody else's is as close. */
export function closest<One extends Choice>(
  choices: One[],
  typed: string,
): { answers: One[]; isClear: boolean } {
  const fits = searchFor(typed);
  const found = choices
    .filter(({ label }) => fits(label))
    .map((choice) => ({ choice, distance: typed ? distanceOf(choice, typed) : 0 }))
    .sort((a, b) => a.distance - b.distance);
  const best = found.filter(({ distance }) => distance === found[0]!.distance);
  return {
    answers: found.map(({ choice }) => choice),
    isClear: new Set(best.map(({ choice }) => choice.name ?? choice.label)).size === 1,
  };
}
