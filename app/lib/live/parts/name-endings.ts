import type { ParticipantId } from '$engine';
import { displayNames, nameKey } from '$view/names.ts';
import { memoize } from '$view/memoize.ts';
import type { ParticipantView } from '$protocol/view.ts';

/** This many characters of a name show in the narrowest place. */
const ALWAYS_SHOWN = 8;
/** An ending begins with a whole word, unless that adds more than this. */
const LONGEST_WORD = 16;

function sharedEnding(a: string, b = ''): number {
  let length = 0;
  while (length < a.length && a.at(-1 - length) === b.at(-1 - length)) length++;
  return length;
}

/** For names that begin alike, finds the ending that tells each from the others, such as " #7". */
export const nameEndings = memoize((participants: ParticipantView[]) => {
  const shown = displayNames(participants);
  const alike = new Map<string, ParticipantView[]>();
  for (const participant of participants) {
    const start = nameKey(participant.name).slice(0, ALWAYS_SHOWN);
    if (!alike.get(start)?.push(participant)) alike.set(start, [participant]);
  }

  const endings = new Map<ParticipantId, string>();
  for (const group of [...alike.values()].filter(({ length }) => length > 1)) {
    // In the order of their ends, each name lies beside the one that ends most like it.
    const sorted = group
      .map(({ id, name }) => ({ id, name, text: shown.get(id)! }))
      .map((one) => ({ ...one, backwards: [...one.text].reverse().join('') }))
      .sort((a, b) => (a.backwards < b.backwards ? -1 : 1));
    sorted.forEach(({ id, name, text }, i) => {
      const shared = Math.max(...[i - 1, i + 1].map((at) => sharedEnding(text, sorted[at]?.text)));
      const differs = text.length - 1 - shared;
      const word = text.lastIndexOf(' ', differs);
      const from = Math.max(word, differs - LONGEST_WORD, Math.min(name.length, ALWAYS_SHOWN / 2));
      // Half of an emoji is no character.
      endings.set(id, text.slice(from - Number(/^\p{Cs}/u.test(text.slice(from)))));
    });
  }
  return endings;
});
