// An army list, or the deck of a Game that is not known here, is kept exactly as it was typed.
import { cardKeyOf } from '../tally.ts';
import type { Game } from './game.ts';

/** One Piece has card numbers, Flesh and Blood pitch colours, and an army points. */
const OWN_LINE =
  /^\d+ ?x? ?(?:OP|ST|EB)\d\d-\d{3}\b| \((?:red|yellow|blue)\)$|[([]\d+ ?(?:pts|points)[)\]]/;
const FEWEST_LINES = 5;
const LONGEST_LINE = 200;

export const other: Game = {
  recognizes(lines) {
    const short = lines.filter(({ length }) => length <= LONGEST_LINE).map((line) => line.trim());
    const isStarWars = lines.some((line) => /"leader" ?: ?\{/.test(line));
    const own = short.filter((line) => OWN_LINE.test(line));
    return isStarWars || own.length >= FEWEST_LINES ? 'likely' : undefined;
  },
  read: (_, text) => ({ entries: [], skipped: [], text }),
  cardKey: cardKeyOf,
  check: () => ({ verdict: 'not-checked', unchecked: 'as-typed', warnings: [], entries: [] }),
  exports: () => ({}),
  asText: () => '',
};
