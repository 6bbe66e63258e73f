import type { AboutMatch } from '../stored.ts';

/** A check's id is the version of the Tournament in which its table was picked. */
type AboutCheck = AboutMatch & { check: number };

/** A file knows of a check only whose decks it had, and when. */
export interface PastDeckCheck {
  round: number;
  seats: string[];
}

export interface StoredDeckCheck extends PastDeckCheck {
  id: number;
  /** An imported check has no Match. */
  match?: number;
  startedAt?: number;
  /** `givenMs` is the extra time that the check gave. It is there once the check has ended. */
  givenMs?: number;
}

export interface DeckCheckFacts {
  deckCheckPicked: AboutCheck & { match: number; isDrawn: boolean };
  deckCheckStarted: AboutCheck & { at: number };
  deckCheckEnded: AboutCheck & { givenMs: number };
  deckCheckCancelled: AboutCheck;
  deckChecksImported: { checks: PastDeckCheck[] };
}
