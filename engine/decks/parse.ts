import { InvalidArgumentError } from '../errors.ts';
import { DECKLIST_LIMITS, type Decklist } from './decklist.ts';
import { DecklistError } from './errors.ts';
import type { Certainty } from './games/game.ts';
import { gameIds, type GameId } from './games/ids.ts';
import { games } from './games/index.ts';

const LINE_BREAK = /\r\n|[\n\r\v\u0085\u2028\u2029]/;
// Control characters mean a binary file or UTF-16; U+FFFD is what is left of another encoding.
const NOT_TEXT = /[^\P{Cc}\t\f]|[\p{Cs}\ufffd]/u;
// Web pages and messengers slip these in: byte order marks, soft hyphens, direction marks.
const INVISIBLE = /\p{Cf}/gu;
const WIDE_DIGITS = /[０-９]+/g;

function linesOf(text: string): string[] {
  if (typeof text !== 'string') throw new DecklistError('not-text');
  if (text.length > DECKLIST_LIMITS.characters) throw new DecklistError('too-long');
  const typed = text.trimEnd().split(LINE_BREAK, DECKLIST_LIMITS.lines + 1);
  const garbled = typed.findIndex((line) => NOT_TEXT.test(line));
  if (garbled >= 0) throw new DecklistError('not-text', garbled + 1);
  if (typed.length > DECKLIST_LIMITS.lines) throw new DecklistError('too-long');

  return typed.map((line) =>
    line.replace(INVISIBLE, '').replace(WIDE_DIGITS, (digits) => digits.normalize('NFKC')),
  );
}

interface Sign {
  game: GameId;
  certainty: Certainty;
}

/** Returns the Games that the lines have signs of. The sure ones come first, and Magic last of each. */
function signsIn(lines: string[]): Sign[] {
  const signs = gameIds.flatMap((game) => {
    const certainty = games[game].recognizes(lines);
    return certainty ? { game, certainty } : [];
  });
  // Players of every Game borrow Magic's headings.
  const rank = ({ game, certainty }: Sign): number =>
    (certainty === 'sure' ? 0 : 2) + Number(game === 'magic');
  return signs.sort((a, b) => rank(a) - rank(b));
}

/** Returns the Game that a list seems to be for, if it gives any sign. Throws `DecklistError`. */
export const gameOfList = (text: string): GameId | undefined => signsIn(linesOf(text))[0]?.game;

function signOfAnother(lines: string[], game: GameId): Sign | undefined {
  if (game === 'other') return undefined;
  const signs = signsIn(lines);
  const [best] = signs;
  const own = signs.find((sign) => sign.game === game);
  // "Sideboard" alone does not make a list one for Magic.
  const isWeak = best?.game === 'magic' && best.certainty === 'likely';
  return isWeak || own?.certainty === best?.certainty ? undefined : best;
}

export interface ParseOptions {
  /** Without a Game the list is read for Magic, whatever it looks like. */
  game?: GameId;
  /** With `anyway`, a list that is surely for another Game is read too, and has `looksLike`. */
  anyway?: boolean;
}

/** Reads a list in any form that its Game has, told apart by content. Throws `DecklistError`. */
export function parseDecklist(text: string, options?: ParseOptions): Decklist {
  const { game, anyway = false } = options ?? {};
  if (game !== undefined && !gameIds.includes(game))
    throw new InvalidArgumentError(`game must be one of ${gameIds.join(', ')}.`);
  const lines = linesOf(text);
  if (!game) return games.magic.read(lines, text);
  const sign = signOfAnother(lines, game);
  if (sign?.certainty === 'sure' && !anyway)
    throw new DecklistError('wrong-game', 1, { game: sign.game, expected: game });
  return {
    ...games[game].read(lines, text),
    ...(game !== 'magic' && { game }),
    ...(sign && { looksLike: sign.game }),
  };
}
