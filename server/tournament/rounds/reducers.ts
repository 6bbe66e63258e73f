import { listedIn, type ParticipantId, type SystemId } from '../../../engine/index.ts';
import { LIMITS } from '../../protocol/limits.ts';
import type { RoundView } from '../../protocol/view.ts';
import { resumeMeeting, unseatMeeting } from '../judging/reducers.ts';
import { known, plain, resumePlay, type Reducers } from '../reducer.ts';
import { markAbsent } from '../roster/attendance.ts';
import type { Preview, SetAsideRound, Tournament } from '../state.ts';
import type { StoredRound, Tables } from '../stored.ts';
import { hasOwnResult, playersOf } from '../view/matches.ts';
import { phasesOf } from '../view/plan.ts';
import type { RoundFacts } from './events.ts';
import { drawnPart, isWorthReplaying, swapped, tablesOf } from './tables.ts';

function propose(tournament: Tournament, preview: Omit<Preview, 'revision'>): void {
  tournament.preview = { ...preview, revision: ++tournament.counters.preview };
}

function movedByHand(before: Tables, after: Tables): ParticipantId[] {
  const [tables, byes] = [
    new Set(before.matches.map(({ seats }) => seats.join())),
    new Set(before.byes),
  ];
  return [
    ...after.matches.flatMap(({ seats }) => (tables.has(seats.join()) ? [] : seats)),
    ...after.byes.filter((id) => !byes.has(id)),
  ];
}

const withIds = ({ counters }: Tournament, round: StoredRound): RoundView => {
  let last = counters.match;
  const matches = round.matches.map((match) => ({ id: match.id ?? ++last, ...match }));
  counters.match = last;
  return { ...round, matches };
};

function keepSetAside(tournament: Tournament, number: number, versions: SetAsideRound[]): void {
  const { setAside } = tournament;
  if (versions.length > 0) setAside[number] = versions.slice(0, LIMITS.versionsSetAside);
  else delete setAside[number];
}

/** What did not come back stays set aside, in case this start is undone as well. */
function leftBehind(tournament: Tournament, number: number, started: RoundView): SetAsideRound[] {
  const versions = plain(tournament.setAside[number]);
  if (!versions) return [];
  const [back, byes] = [
    new Set(started.matches.filter(hasOwnResult).map(playersOf)),
    new Set(started.byes),
  ];
  return versions
    .map((round) => ({
      ...round,
      matches: round.matches.filter((match) => !back.has(playersOf(match))),
      // A cut's Byes are part of its seeding, which the Results that stay behind still need.
      byes: round.byes.filter((id) => round.stage === 'cut' || !byes.has(id)),
    }))
    .filter((round) => isWorthReplaying(plain(tournament.view.participants), round));
}

/** A Round that is set aside may belong to a Phase that the settings no longer have. */
const systemOf = ({ view }: Tournament, { phase }: StoredRound): SystemId =>
  phasesOf(plain(view.settings))[phase]?.system ?? 'swiss';

function clearFloor(tournament: Tournament): void {
  Object.assign(tournament, { repair: null, corrected: [], playingOn: [], endedClock: null });
  tournament.view.clock = null;
}

export const roundReducers: Reducers<RoundFacts> = {
  roundPaired(tournament, { proposal, how, keepsTables = false }) {
    if (how === 'paired')
      return propose(tournament, { ...proposal, keepsTables, resultsChanged: false, byHand: [] });
    const before = plain(known(tournament.preview));
    const moved = how === 'edited' ? movedByHand(before, proposal) : [];
    propose(tournament, {
      ...proposal,
      keepsTables: how === 'repaired' && before.keepsTables,
      resultsChanged: before.resultsChanged,
      byHand: [...new Set([...before.byHand, ...moved])],
    });
  },
  previewSwapped(tournament, { participants }) {
    const preview = plain(known(tournament.preview));
    const byHand = [...new Set([...preview.byHand, ...participants])];
    propose(tournament, { ...preview, ...swapped(preview, participants), byHand });
  },
  previewDiscarded(tournament) {
    tournament.preview = null;
  },

  roundStarted(tournament, { number, round: stored, opening, roundsByTurnout }) {
    const { view } = tournament;
    const round = withIds(tournament, stored);
    if (number === 1) tournament.endedMeeting = unseatMeeting(tournament);
    const unseen = plain(view.participants).filter(({ absent }) => absent || number === 1);
    view.rounds.push(round);
    if (opening) view.openings.push(opening);
    if (roundsByTurnout) tournament.roundsByTurnout[round.phase] = roundsByTurnout;
    view.status = round.stage;
    tournament.preview = null;
    clearFloor(tournament);
    markAbsent(
      tournament,
      unseen.map(({ id }) => id),
      [round],
    );
    keepSetAside(tournament, number, leftBehind(tournament, number, round));
  },
  roundEnded(tournament) {
    const { view } = tournament;
    known(view.rounds.at(-1)).status = 'ended';
    tournament.endedClock = view.clock;
    view.clock = null;
  },
  roundReopened(tournament) {
    const { view } = tournament;
    known(view.rounds.at(-1)).status = 'running';
    view.clock = tournament.endedClock;
    tournament.endedClock = null;
    tournament.preview = null;
    resumePlay(tournament);
  },
  roundTakenBack(tournament, { number }) {
    const { view } = tournament;
    const round = plain(known(view.rounds.at(-1)));
    const tables = tablesOf(drawnPart(tournament, round));
    view.rounds.pop();
    if (number === 1) resumeMeeting(tournament);
    const latest = plain(known(view.openings.at(-1)));
    const wasFirst = latest.after === number - 1;
    if (wasFirst) delete tournament.roundsByTurnout[round.phase];
    const opening = wasFirst && !latest.isPosted && { opening: latest };
    if (opening) view.openings.pop();

    propose(tournament, {
      ...{ phase: round.phase, ...opening, ...tables },
      ...{ resultsChanged: false, keepsTables: true, byHand: [] },
    });
    const participants = plain(view.participants);
    const system = systemOf(tournament, round);
    const version = { ...round, ...opening, system, clock: plain(view.clock) };
    keepSetAside(tournament, number, [version, ...leftBehind(tournament, number, round)]);
    markAbsent(tournament, number === 1 ? participants.map(({ id }) => id) : listedIn(round));
    clearFloor(tournament);
    resumePlay(tournament);
  },
  takenBackImported(tournament, { rounds }) {
    for (const round of rounds) {
      const number = tournament.view.rounds.length + Object.keys(tournament.setAside).length + 1;
      const system = round.system ?? systemOf(tournament, round);
      const version = { ...round, ...withIds(tournament, round), system, clock: null };
      keepSetAside(tournament, number, [version]);
    }
  },
};
