import type { DeckFacts } from './events.ts';
import type { Tournament } from '../state.ts';
import { known, type Reducers } from '../reducer.ts';

function keepChoice({ details }: Tournament, facts: DeckFacts['deckShared']): void {
  const { participant, phase, shared } = facts;
  const own = known(details[participant]);
  if (phase) own.laterDecks = { ...own.laterDecks, [phase]: { shared } };
  else own.deck = { shared };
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
  deckUnregistered({ details }, { participant, phase }) {
    const own = known(details[participant]);
    if (phase) delete own.laterDecks?.[phase];
    else delete own.deck;
  },
};
