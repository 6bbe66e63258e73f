import type { DeckFacts } from '../../protocol/events.ts';
import type { Tournament } from '../state.ts';
import { known, type Reducers } from './reducers.ts';

function keepChoice({ entries }: Tournament, facts: DeckFacts['deckShared']): void {
  known(entries[facts.participant]).deck = { shared: facts.shared };
}

export const deckReducers: Reducers<DeckFacts> = {
  deckRegistered: keepChoice,
  deckShared: keepChoice,
  decksImported(tournament, { decks }) {
    for (const deck of decks) keepChoice(tournament, deck);
  },
  deckUnregistered({ entries }, { participant }) {
    delete known(entries[participant]).deck;
  },
};
