import { changeMatch, type Reducers } from '../reducer.ts';
import { without } from '../view/matches.ts';
import type { CoverageFacts } from './events.ts';

export const coverageReducers: Reducers<CoverageFacts> = {
  matchFeatured(tournament, { games, ...at }) {
    const featured = Object.fromEntries(at.seats.map((id, seat) => [id, games[seat] ?? 0]));
    changeMatch(tournament, at, (match) => ({ ...match, featured }));
  },
  featureEnded(tournament, at) {
    changeMatch(tournament, at, (match) => without(match, 'featured'));
  },
};
