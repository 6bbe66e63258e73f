import { brackets, finalPlaces } from '../../../engine/index.ts';
import type { TournamentView } from '../../protocol/view.ts';
import { memoize } from '../view/memoize.ts';
import { recordOf } from '../view/record.ts';
import type { Derived } from '../view/situation.ts';
import { whoPlays } from '../view/who-plays.ts';

const bracketsOf = memoize((view: TournamentView) => brackets(recordOf(view)));
const placesOf = memoize((view: TournamentView) => finalPlaces(recordOf(view)));
const entrantsOf = memoize((view: TournamentView) => whoPlays(view).entrants);

/** Each part is worked out once for all the players of a hall, and only if one of them needs it. */
export const derivedOf = memoize((view: TournamentView): Derived => ({
  view,
  get brackets() {
    return bracketsOf(view);
  },
  get places() {
    return placesOf(view);
  },
  get entrants() {
    return entrantsOf(view);
  },
}));
