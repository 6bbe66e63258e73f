import type { AboutParticipant } from '../stored.ts';

export interface DeckFacts {
  /** The event has either a deck's id or a pasted list. */
  deckRegistered: AboutParticipant & { deckId?: string; list?: string; shared: boolean };
  deckShared: AboutParticipant & { shared: boolean };
  deckUnregistered: AboutParticipant;
  /**
   * Many imported decks share one event, as each event copies everybody's details when it is
   * applied.
   */
  decksImported: { decks: DeckFacts['deckRegistered'][] };
}
