import { reason } from './reason.ts';

export interface AtLine {
  line: number;
}
export interface Limited {
  limit: number;
}

export const deckRefusals = {
  'decklist-empty': reason(422, 'No card could be read. Write one a line, as in "4 Island".'),
  'decklist-too-long': reason<{ lines: number; characters: number }>(
    413,
    (d) => `A decklist has at most ${d.lines} lines and ${d.characters} characters.`,
  ),
  'decklist-not-text': reason<AtLine>(
    422,
    (d) =>
      `Line ${d.line} has control characters or is not UTF-8. Save the list as UTF-8 text or CSV, or paste it.`,
  ),
  'decklist-broken-xml': reason<AtLine>(422, (d) => `The XML is broken at line ${d.line}.`),
  'decklist-unknown-xml': reason(422, 'This XML is neither an MTGO deck nor a Cockatrice deck.'),
  'decklist-broken-csv': reason<AtLine>(
    422,
    (d) => `The quotation marks in line ${d.line} of the CSV do not close.`,
  ),
  'too-many-decks': reason<Limited>(409, (d) => `An Account has at most ${d.limit} decks.`),
  'too-many-versions': reason<Limited>(
    409,
    (d) => `A deck has at most ${d.limit} versions. Save this one as a new deck.`,
  ),
  'too-many-checkpoints': reason<Limited>(409, (d) => `A deck has at most ${d.limit} checkpoints.`),
  'card-sync-off': reason(409, 'CARD_SYNC is off, so nothing is downloaded. Load a file instead.'),
  'card-sync-running': reason(409, 'The card catalogue is being loaded already.'),
  'card-sync-failed': reason<{ problem: string }>(
    422,
    (d) => `The cards could not be loaded, and the catalogue is as it was: ${d.problem}`,
  ),
};
