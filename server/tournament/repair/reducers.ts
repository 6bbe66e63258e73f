import type { ParticipantId } from '../../../engine/index.ts';
import type { MatchView } from '../../protocol/view.ts';
import { known, patched, plain, type Reducers } from '../reducer.ts';
import { markAbsent } from '../roster/attendance.ts';
import { byTable, playersOf, unreported, without } from '../view/matches.ts';
import type { RepairFacts } from './events.ts';

export const repairReducers: Reducers<RepairFacts> = {
  repairProposed(tournament, { tables, keep, reseated }) {
    tournament.repair = { ...tables, keep, reseated, revision: ++tournament.counters.preview };
  },
  repairDiscarded(tournament) {
    tournament.repair = null;
    tournament.corrected = [];
  },
  roundRepaired(tournament, { moved, matches, byes, playingOn }) {
    const round = known(tournament.view.rounds.at(-1));
    const isMoved = new Set(moved);
    const stays = (id: ParticipantId): boolean => !isMoved.has(id);
    const [kept, left]: [MatchView[], MatchView[]] = [[], []];
    for (const match of plain(round.matches)) (match.seats.every(stays) ? kept : left).push(match);

    // The same players are the same Match at any table, with its extra time and its call.
    const byPlayers = new Map(left.map((match) => [playersOf(match), match]));
    const meetAgain = new Set(matches.map(playersOf));
    const byNumber = new Map(
      left.filter((m) => !meetAgain.has(playersOf(m))).map((m) => [m.table, m]),
    );
    const added = matches.map(({ continues = 0, ...match }): MatchView => {
      const same = byPlayers.get(playersOf(match));
      if (same) return { ...unreported(same), ...match };
      const earlier = byNumber.get(continues);
      if (!earlier) return { id: ++tournament.counters.match, ...match };
      return { ...without(unreported(earlier), 'vacancies'), ...match };
    });
    round.matches = patched(round.matches, byTable([...kept, ...added]));
    round.byes = [...plain(round.byes).filter(stays), ...byes];
    if (playingOn) tournament.playingOn = playingOn;
    tournament.repair = null;
    tournament.corrected = [];
    markAbsent(tournament, moved);
  },
};
