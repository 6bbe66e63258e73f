import { DecklistError, type DecklistProblem, type WrongGame } from '../../engine/index.ts';
import { reason } from './reason.ts';

export interface AtLine {
  line: number;
}
export interface Limited {
  limit: number;
}

const worded = (problem: DecklistProblem, line?: number): string =>
  new DecklistError(problem, line).message;

export const deckRefusals = {
  'decklist-empty': reason(
    422,
    'No card could be read. Write one a line: its count, then its name.',
  ),
  'decklist-too-long': reason<{ lines: number; characters: number }>(413, () => worded('too-long')),
  'decklist-not-text': reason<AtLine>(422, (d) => worded('not-text', d.line)),
  'decklist-broken-xml': reason<AtLine>(422, (d) => worded('broken-xml', d.line)),
  'decklist-unknown-xml': reason(422, () => worded('unknown-xml')),
  'decklist-no-names': reason<AtLine>(422, (d) => worded('no-names', d.line)),
  'decklist-broken-csv': reason<AtLine>(422, (d) => worded('broken-csv', d.line)),
  'decklist-broken-link': reason<AtLine>(422, (d) => worded('broken-link', d.line)),
  'decklist-wrong-game': reason<WrongGame>(
    422,
    (d) => new DecklistError('wrong-game', 1, d).message,
  ),
  'too-many-decks': reason<Limited>(409, (d) => `An Account has at most ${d.limit} decks.`),
  'deck-changed': reason<{ version: number }>(
    409,
    (d) => `The list was changed elsewhere in the meantime, and is now at version ${d.version}.`,
  ),
  'too-many-versions': reason<Limited>(
    409,
    (d) => `A deck has at most ${d.limit} versions. Save this one as a new deck.`,
  ),
  'too-many-checkpoints': reason<Limited>(409, (d) => `A deck has at most ${d.limit} checkpoints.`),
  'lists-are-due': reason(409, 'The deadline has passed, so only an Organizer can change a list.'),
  'phase-has-decks': reason<{ phase: number; count: number }>(
    409,
    (d) =>
      `This plan would take Phase ${d.phase} away from its Registered decks (${d.count}). Keep that Phase in its place, or remove its decks first.`,
  ),
  'open-lists-changed': reason(
    409,
    'The Organizer has changed who reads the lists. Look again before you agree.',
  ),
  'not-yours-to-open': reason(403, 'Only its player can open this list.'),
  'judge-plays': reason(403, "A Judge who plays may not read the others' lists."),
  'no-table-to-check': reason(409, 'Every table has its Result or a check in this Round.'),
  'table-is-being-checked': reason<{ table: number }>(
    409,
    (d) => `Table ${d.table} is being checked already.`,
  ),
  'deck-check-is-closed': reason(
    409,
    'This check was taken back, or its Match is no longer being played.',
  ),
  'deck-check-not-started': reason(409, "This check's timer has not been started."),
  'too-many-deck-checks': reason<Limited>(
    409,
    (d) => `A Tournament has at most ${d.limit} deck checks.`,
  ),
  'card-sync-off': reason(409, 'CARD_SYNC is off, so nothing is downloaded. Load a file instead.'),
  'card-sync-running': reason(409, 'The card catalogue is being loaded already.'),
  'card-sync-stalled': reason(422, 'No more data came.'),
  'card-sync-stopped': reason(422, 'The loading was stopped, or another has taken its place.'),
  'card-source-unreachable': reason<{ host: string }>(422, (d) => `${d.host} cannot be reached.`),
  'card-source-status': reason<{ host: string; status: number }>(
    422,
    (d) => `${d.host} answered with status ${d.status}.`,
  ),
  'card-source-unlisted': reason<{ type: string }>(
    422,
    (d) => `Scryfall lists no file of the type ${d.type}.`,
  ),
  'card-file-empty': reason(422, 'The file holds no cards.'),
  'card-file-bad-line': reason<AtLine>(
    422,
    (d) => `Line ${d.line} is cut off, or is not a Scryfall card.`,
  ),
  'card-file-long-line': reason<AtLine>(
    422,
    (d) => `Line ${d.line} is too long. The file must have one card on each line.`,
  ),
  'card-file-unreadable': reason<{ problem: string }>(
    422,
    (d) => `The file could not be read to its end (${d.problem}).`,
  ),
};
