import { changeMatch, known, type Reducers } from '../reducer.ts';
import { without } from '../view/matches.ts';
import type { FloorFacts } from './events.ts';

export const floorReducers: Reducers<FloorFacts> = {
  clockSet({ view }, { clock }) {
    view.clock = clock;
  },
  timerStopped({ view }) {
    view.clock = null;
  },
  tableExtended(tournament, { totalMs: extraMs, ...at }) {
    changeMatch(tournament, at, (match) =>
      extraMs > 0 ? { ...match, extraMs } : without(match, 'extraMs'),
    );
  },
  judgeCalled(tournament, { at: calledAt, ...at }) {
    changeMatch(tournament, at, (match) => ({ ...match, calledAt }));
  },
  judgeCallClosed(tournament, at) {
    changeMatch(tournament, at, (match) => without(match, 'calledAt'));
  },
  announced({ view }, { announcement }) {
    view.announcement = announcement;
  },
  tableFixed({ details }, { participant, table }) {
    const own = known(details[participant]);
    if (table === null) delete own.table;
    else own.table = table;
  },
};
