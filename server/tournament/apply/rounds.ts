import type { RoundFacts } from '../../protocol/events.ts';
import { swapped } from '../proposals.ts';
import { drawnPart } from '../repair.ts';
import type { Preview, Tournament } from '../state.ts';
import { known, leaveFloor, plain, resumePlay, type Reducers } from './reducers.ts';

function propose(tournament: Tournament, preview: Omit<Preview, 'revision'>): void {
  tournament.preview = { ...preview, revision: ++tournament.counters.preview };
}

export const roundReducers: Reducers<RoundFacts> = {
  roundPaired(tournament, { proposal, how, keepsTables: imported = false }) {
    const resultsChanged = how !== 'paired' && known(tournament.preview).resultsChanged;
    const keepsTables = how === 'repaired' ? known(tournament.preview).keepsTables : imported;
    const isEdited = how === 'edited' || (how === 'repaired' && known(tournament.preview).isEdited);
    propose(tournament, { ...proposal, resultsChanged, keepsTables, isEdited });
  },
  previewSwapped(tournament, { participants }) {
    const preview = plain(known(tournament.preview));
    propose(tournament, { ...preview, ...swapped(preview, participants), isEdited: true });
  },
  previewDiscarded(tournament) {
    tournament.preview = null;
  },
  roundStarted(tournament, { round, cutSeeds }) {
    const { view } = tournament;
    view.rounds.push(round);
    if (cutSeeds) view.cutSeeds = cutSeeds;
    view.status = round.stage;
    tournament.endedClock = null;
    view.extensions = {};
    tournament.preview = null;
    delete tournament.setAside[view.rounds.length];
  },
  roundEnded(tournament) {
    const { view } = tournament;
    known(view.rounds.at(-1)).status = 'ended';
    tournament.endedClock = view.clock;
    leaveFloor(tournament);
  },
  roundReopened(tournament) {
    const { view } = tournament;
    known(view.rounds.at(-1)).status = 'running';
    view.clock = tournament.endedClock;
    tournament.endedClock = null;
    tournament.preview = null;
    resumePlay(tournament);
  },
  roundTakenBack(tournament) {
    const { view } = tournament;
    const round = plain(known(view.rounds.at(-1)));
    tournament.setAside[view.rounds.length] = round;
    const { byes } = drawnPart(tournament, round);
    view.rounds.pop();
    view.extensions = {};

    const openedCut = round.stage === 'cut' && view.rounds.at(-1)?.stage !== 'cut';
    const matches = round.matches.map(({ seats }) => ({ seats }));
    const cutSeeds = openedCut ? plain(known(view.cutSeeds)) : null;
    propose(tournament, {
      stage: round.stage,
      matches,
      byes,
      cutSeeds,
      resultsChanged: false,
      keepsTables: true,
      isEdited: false,
    });
    if (openedCut) view.cutSeeds = null;
    leaveFloor(tournament);
    resumePlay(tournament);
  },
  takenBackImported({ setAside, view }, { rounds }) {
    const first = view.rounds.length + Object.keys(setAside).length + 1;
    rounds.forEach((round, i) => (setAside[first + i] = round));
  },
  clockSet({ view }, { clock }) {
    view.clock = clock;
  },
};
