import {
  DECKLIST_LIMITS,
  DecklistError,
  parseDecklist,
  type Decklist,
} from '../../../engine/index.ts';
import { refuse } from '../../protocol/refusals.ts';

/** Returns the list, or refuses with the reason why the text is not one. */
export function readList(text: string): Decklist {
  try {
    const decklist = parseDecklist(text);
    return decklist.entries.length > 0 ? decklist : refuse('decklist-empty');
  } catch (error) {
    if (!(error instanceof DecklistError)) throw error;
    const { code, line } = error;
    const { lines, characters } = DECKLIST_LIMITS;
    if (code === 'too-long') return refuse('decklist-too-long', { lines, characters });
    if (code === 'unknown-xml') return refuse('decklist-unknown-xml');
    return refuse(`decklist-${code}`, { line });
  }
}
