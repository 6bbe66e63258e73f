import { known, plain, type Reducers } from '../reducer.ts';
import type { Tournament } from '../state.ts';
import type { DeckCheckFacts, StoredDeckCheck } from './events.ts';

const draftOf = ({ deckChecks }: Tournament, check: number): StoredDeckCheck =>
  known(deckChecks[plain(deckChecks).findLastIndex(({ id }) => id === check)]);

export const deckCheckReducers: Reducers<DeckCheckFacts> = {
  deckCheckPicked({ deckChecks }, { check: id, round, match, seats }) {
    deckChecks.push({ id, round, match, seats });
  },
  deckCheckStarted(tournament, { check, at }) {
    draftOf(tournament, check).startedAt = at;
  },
  deckCheckEnded(tournament, { check, givenMs }) {
    draftOf(tournament, check).givenMs = givenMs;
  },
  deckCheckCancelled(tournament, { check }) {
    tournament.deckChecks = plain(tournament.deckChecks).filter(({ id }) => id !== check);
  },
  deckChecksImported(tournament, { checks }) {
    tournament.deckChecks = checks.map((check) => ({ id: 0, ...check, startedAt: 0, givenMs: 0 }));
  },
};
