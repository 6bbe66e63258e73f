import { changeMatch, patched, plain, type Reducers } from '../reducer.ts';
import { without } from '../view/matches.ts';
import type { PenaltyFacts } from './events.ts';

export const penaltyReducers: Reducers<PenaltyFacts> = {
  penaltyIssued({ penalties, counters }, { given }) {
    penalties.push(given);
    counters.penalty = given.id;
  },
  penaltyAmended(tournament, { given }) {
    const { penalties } = tournament;
    penalties[plain(penalties).findIndex(({ id }) => id === given.id)] = given;
  },
  penaltyWithdrawn(tournament, { id }) {
    const kept = plain(tournament.penalties).filter((one) => one.id !== id);
    tournament.penalties = patched(tournament.penalties, kept);
  },
  penaltiesImported(tournament, { penalties }) {
    tournament.penalties = [...plain(tournament.penalties), ...penalties];
    tournament.counters.penalty = penalties.at(-1)?.id ?? tournament.counters.penalty;
  },
  gameLossesSet(tournament, { gameLosses, ...at }) {
    changeMatch(tournament, at, (match) =>
      gameLosses.length > 0 ? { ...match, gameLosses } : without(match, 'gameLosses'),
    );
  },
};
