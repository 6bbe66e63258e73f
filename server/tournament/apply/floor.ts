import type { ParticipantId } from '../../../engine/index.ts';
import type { FloorFacts } from '../../protocol/events.ts';
import { byTable, playersOf } from '../numbering.ts';
import { known, listing, plain, type Reducers } from './reducers.ts';

export const floorReducers: Reducers<FloorFacts> = {
  judgeAdded({ judges }, { account }) {
    judges.push(account);
  },
  judgeRemoved(tournament, { account }) {
    tournament.judges = tournament.judges.filter(({ id }) => id !== account.id);
  },
  tableExtended({ view }, { table, totalMs }) {
    if (totalMs > 0) view.extensions[table] = totalMs;
    else delete view.extensions[table];
  },
  judgeCalled({ view }, { table, at }) {
    view.judgeCalls.push({ table, at });
  },
  judgeCallClosed({ view }, { table }) {
    view.judgeCalls = view.judgeCalls.filter((call) => call.table !== table);
  },
  announced({ view }, { announcement }) {
    view.announcement = announcement;
  },
  tableFixed({ entries }, { participant, table }) {
    const entry = known(entries[participant]);
    if (table === null) delete entry.table;
    else entry.table = table;
  },
  outcomeAssigned({ entries, view }, { participant, round, outcome }) {
    const assigned = (known(entries[participant]).assigned ??= {});
    if (outcome) assigned[round] = outcome;
    else delete assigned[round];

    const started = view.rounds[round - 1];
    if (!started) return;
    started.byes = listing(started.byes, participant, outcome === 'bye');
    started.losses = listing(started.losses, participant, outcome === 'loss');
  },
  repairProposed(tournament, { tables, keep }) {
    tournament.repair = { ...tables, keep, revision: ++tournament.counters.preview };
  },
  repairDiscarded(tournament) {
    tournament.repair = null;
    tournament.corrected = [];
  },
  roundRepaired(tournament, { moved, matches, byes, playingOn }) {
    const round = known(tournament.view.rounds.at(-1));
    const isMoved = new Set(moved);
    const stays = (id: ParticipantId): boolean => !isMoved.has(id);
    const { view } = tournament;
    const [before, extensions] = [plain(round.matches), plain(view.extensions)];
    const kept = before.filter(({ seats }) => seats.every(stays));
    // A Match that only changes its table takes its extra time along.
    const extended = before.filter(({ table }) => table in extensions);
    const extraOf = new Map(extended.map((match) => [playersOf(match), extensions[match.table]]));
    for (const match of matches) {
      const extra = extraOf.get(playersOf(match));
      if (extra) view.extensions[match.table] = extra;
    }
    round.matches = byTable([...kept, ...matches]);
    if (playingOn) tournament.playingOn = playingOn;
    round.byes = [...round.byes.filter(stays), ...byes];

    const inUse = new Set([...kept, ...matches].map(({ table }) => table));
    view.judgeCalls = view.judgeCalls.filter(({ table }) => inUse.has(table));
    for (const table of Object.keys(view.extensions).map(Number)) {
      if (!inUse.has(table)) delete view.extensions[table];
    }
    tournament.repair = null;
    tournament.corrected = [];
  },
};
