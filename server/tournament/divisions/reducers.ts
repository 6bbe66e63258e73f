import { known, patched, plain, type Reducers } from '../reducer.ts';
import type { DivisionFacts } from './events.ts';

export const divisionReducers: Reducers<DivisionFacts> = {
  divisionSet({ view }, { participants, division }) {
    const moved = new Set(participants);
    const placed = plain(view.participants).map((one) => {
      if (!moved.has(one.id)) return one;
      const { division: before, ...rest } = one;
      return division === null ? rest : { ...rest, division };
    });
    view.participants = patched(view.participants, placed);
  },
  birthYearSet({ details }, { participant, birthYear }) {
    const own = known(details[participant]);
    own.wasIdentified = true;
    if (birthYear === null) delete own.birthYear;
    else own.birthYear = birthYear;
  },
};
