import type { AboutParticipant, StoredSettings } from '../stored.ts';

export interface DeckFacts {
  /** The event has either a deck's id or a pasted list. */
  deckRegistered: AboutParticipant & { deckId?: string; list?: string; shared: boolean };
  deckShared: AboutParticipant & { shared: boolean };
  deckUnregistered: AboutParticipant;
  /** The player has agreed to this kind of open lists, for whichever list they register. */
  deckOpened: AboutParticipant & { to: StoredSettings['openLists'] };
  /**
   * Many imported decks share one event, as each event copies everybody's details when it is
   * applied.
   */
  decksImported: { decks: DeckFacts['deckRegistered'][] };
}
