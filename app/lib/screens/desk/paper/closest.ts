// This file finds which of several choices a few typed letters mean.
import { searchFor } from '$lib/shared/text/search.ts';
import { nameKey, searchKey } from '$view/names.ts';

export interface Choice {
  label: string;
  /** `name` is the player whom the choice seats or lets win. */
  name?: string;
  /**
   * An unlikely choice comes last unless it is typed in full, so that a few letters never mean it
   * by accident.
   */
  isUnlikely?: boolean;
}

/**
 * Ranks a choice by how it fits: a whole name, then a whole word, then the start of the text, then
 * the start of a word. So "an" is Anna before Dan.
 */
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

/**
 * Returns the choices that fit, the closest first. The first is clear unless another player's
 * choice is as close.
 */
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
