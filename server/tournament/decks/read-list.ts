import {
  DECKLIST_LIMITS,
  DecklistError,
  gameOfList,
  parseDecklist,
  type Decklist,
  type GameId,
} from '../../../engine/index.ts';
import { refuse } from '../../protocol/refusals.ts';
import { unlessRefused } from '../decision.ts';

function refusing<Value>(read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof DecklistError)) throw error;
    const { code, line, games } = error;
    const { lines, characters } = DECKLIST_LIMITS;
    if (code === 'too-long') return refuse('decklist-too-long', { lines, characters });
    if (code === 'unknown-xml') return refuse('decklist-unknown-xml');
    if (code === 'wrong-game') return refuse('decklist-wrong-game', games!);
    return refuse(`decklist-${code}`, { line });
  }
}

/**
 * Returns the list, or refuses with the reason why the text is not one. Without a Game, the list's
 * own is taken.
 */
export function readList(text: string, asked?: GameId, anyway = false): Decklist {
  const game = asked ?? refusing(() => gameOfList(text)) ?? 'magic';
  const decklist = refusing(() => parseDecklist(text, { game, anyway }));
  if (decklist.entries.length > 0 || decklist.text?.trim()) return decklist;
  if (decklist.looksLike)
    refuse('decklist-wrong-game', { game: decklist.looksLike, expected: game });
  return refuse('decklist-empty');
}

/**
 * Reads a list that was accepted once, perhaps for another Game. What this Game cannot read at all
 * is read for its own, or else kept as it was typed.
 */
export const keptList = (text: string, game: GameId): Decklist =>
  unlessRefused(() => readList(text, game, true)) ??
  unlessRefused(() => readList(text)) ??
  readList(text, 'other');
