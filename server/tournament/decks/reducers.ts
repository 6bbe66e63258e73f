import type { DeckFacts } from './events.ts';
import type { Tournament } from '../state.ts';
import { known, type Reducers } from '../reducer.ts';

function keepChoice({ details }: Tournament, facts: DeckFacts['deckShared']): void {
  known(details[facts.participant]).deck = { shared: facts.shared };
}

export const deckReducers: Reducers<DeckFacts> = {
  deckRegistered: keepChoice,
  deckShared: keepChoice,
  decksImported(tournament, { decks }) {
    for (const deck of decks) keepChoice(tournament, deck);
  },
  deckOpened({ details }, { participant, to }) {
    const own = known(details[participant]);
    if (to === 'none') delete own.openTo;
    else own.openTo = to;
  },
  deckUnregistered({ details }, { participant }) {
    delete known(details[participant]).deck;
  },
};
