import { nameKey, wordsIn } from '$view/names.ts';
import type { ParticipantView } from '$protocol/view.ts';

const MOST = 5;

const wordsOf = (name: string): string[] => wordsIn(name) ?? [name];

/**
 * Returns who on the list may be meant: the same name first, then "Ada Novak" for "Ada" and the
 * reverse.
 */
export function namesakesOf(name: string, listed: ParticipantView[]): ParticipantView[] {
  const typed = wordsOf(name);
  const isSame = (other: ParticipantView): number => Number(nameKey(other.name) === nameKey(name));
  return listed
    .filter((other) => {
      const words = wordsOf(other.name);
      return (
        typed.every((word) => words.includes(word)) || words.every((word) => typed.includes(word))
      );
    })
    .sort((a, b) => isSame(b) - isSame(a))
    .slice(0, MOST);
}
