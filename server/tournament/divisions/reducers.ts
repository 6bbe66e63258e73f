import { known, plain, type Reducers } from '../reducer.ts';
import type { DivisionFacts } from './events.ts';

export const divisionReducers: Reducers<DivisionFacts> = {
  divisionSet({ view }, { participants, division }) {
    const moved = new Set(participants);
    view.participants = plain(view.participants).map((one) => {
      if (!moved.has(one.id)) return one;
      const { division: before, ...rest } = one;
      return division === null ? rest : { ...rest, division };
    });
  },
  birthYearSet({ details }, { participant, birthYear }) {
    const own = known(details[participant]);
    own.wasIdentified = true;
    if (birthYear === null) delete own.birthYear;
    else own.birthYear = birthYear;
  },
};
