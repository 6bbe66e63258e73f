import type { AboutParticipant, StoredSettings } from '../stored.ts';

/** The `phase` is absent for the first. */
type AboutDeck = AboutParticipant & { phase?: number };

export interface DeckFacts {
  /** The event has either a deck's id or a pasted list. */
  deckRegistered: AboutDeck & { deckId?: string; list?: string; shared: boolean };
  deckShared: AboutDeck & { shared: boolean };
  deckUnregistered: AboutDeck;
  /** The player has agreed to this kind of open lists, for whichever list they register. */
  deckOpened: AboutParticipant & { to: StoredSettings['openLists'] };
  /**
   * Many imported decks share one event, as each event copies everybody's details when it is
   * applied.
   */
  decksImported: { decks: DeckFacts['deckRegistered'][] };
}
