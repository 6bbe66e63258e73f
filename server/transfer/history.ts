// A file as the events that would have led to it, so that play goes on by the ordinary commands.
import { batchesOf, ROW_BYTES } from '../batches.ts';
import { readList } from '../decks/read-list.ts';
import type { Founding, Newcomer, TournamentEvent } from '../protocol/events.ts';
import { plannedRounds, runningRound } from '../protocol/progress.ts';
import { refuse } from '../protocol/refusals.ts';
import type { MatchView, RoundView } from '../protocol/view.ts';
import { applyEvents } from '../tournament/apply/index.ts';
import { unlessRefused } from '../tournament/decide/attempt.ts';
import { consequences } from '../tournament/decide/consequences.ts';
import { resultOf } from '../tournament/decide/possible-results.ts';
import { nextStage, seedsNow } from '../tournament/field.ts';
import { byTable } from '../tournament/numbering.ts';
import { settingsFor } from '../tournament/settings.ts';
import { newTournament, type Tournament } from '../tournament/state.ts';
import { checkIds, checkPlayers, checkRounds, checkSeating } from './check.ts';
import {
  refuseValue,
  type FileMatch,
  type FileParticipant,
  type FileRound,
  type TournamentFile,
} from './format.ts';

type Step = (file: TournamentFile, tournament: Tournament) => TournamentEvent[];

function newcomerOf(participant: FileParticipant): Newcomer {
  const { id, name, dropped, group, members, paid, fixedTable, sitsOut } = participant;
  const assigned = participant.assigned?.map(({ round, outcome }) => [round, outcome] as const);
  return {
    id,
    name,
    dropped,
    disqualified: participant.disqualified,
    group,
    members,
    paid,
    table: fixedTable,
    sitsOut,
    ...(assigned && { assigned: Object.fromEntries(assigned) }),
  };
}

const entering: Step = ({ participants }) => {
  checkIds(participants);
  const batches = batchesOf(participants.map(newcomerOf), (one) => JSON.stringify(one).length);
  return Array.from(batches, (newcomers) => ({ type: 'participantsAdded', newcomers }));
};

/** They follow the history, and are made one at a time, as the lists may be most of the file. */
export function* deckEventsOf({ participants }: TournamentFile): Generator<TournamentEvent> {
  const all = participants.flatMap(({ id, deck }, index) => (deck ? { id, index, ...deck } : []));
  for (const batch of batchesOf(all, ({ list }) => list.length + ROW_BYTES)) {
    const decks = batch.map(({ id, index, list: bytes, shared }) => {
      const list = bytes.toString();
      if (!unlessRefused(() => readList(list))) {
        refuseValue(`participants[${index}].deck`, 'is not a decklist');
      }
      return { participant: id, list, shared };
    });
    yield { type: 'decksImported', decks };
  }
}

const fixingPlan: Step = ({ rounds }, { view }) => {
  const { system, swissRounds } = view.settings;
  if (system !== 'swiss' || swissRounds !== null || rounds.length === 0) return [];
  const played = rounds.filter(({ stage }) => stage === 'main').length;
  const planned = played < rounds.length ? played : Math.max(played, plannedRounds(view));
  return [{ type: 'settingsChanged', changes: { swissRounds: planned } }];
};

function matchOf({ table, seats, result, report, dispute }: FileMatch): MatchView {
  const status = !report || report.state === 'dropped' ? 'final' : report.state;
  return {
    table,
    seats,
    ...(result && { status, ...resultOf(result) }),
    ...(report && { by: report.by }),
    ...(dispute && { objection: dispute }),
  };
}

const roundOf = ({ stage, bestOf, matches, byes, losses }: FileRound): RoundView => ({
  stage: stage === 'cut' ? 'cut' : 'swiss',
  status: 'running',
  bestOf,
  matches: byTable(matches.map(matchOf)),
  byes,
  ...(losses && { losses }),
});

const playing: Step = ({ rounds, cutSeeds }) => {
  const opensCut = rounds.findIndex(({ stage }) => stage === 'cut');
  if (cutSeeds && opensCut < 0) refuse('import-impossible-cut', { round: rounds.length + 1 });
  return rounds.flatMap((round, index): TournamentEvent[] => {
    const number = index + 1;
    const seeds = index === opensCut ? (cutSeeds ?? null) : null;
    return [
      { type: 'roundStarted', number, round: roundOf(round), cutSeeds: seeds },
      ...(round.running ? [] : [{ type: 'roundEnded', number } as const]),
    ];
  });
};

const onTheFloor: Step = ({ clock, extensions = [], announcement }, { view }) => {
  const events: TournamentEvent[] = [];
  if (announcement) {
    const at = Date.parse(announcement.at);
    events.push({ type: 'announced', announcement: { text: announcement.text, at } });
  }
  const running = runningRound(view);
  if (!running) return events;
  if (clock) {
    const set = 'heldMs' in clock ? clock : { endsAt: Date.parse(clock.endsAt) };
    events.push({ type: 'clockSet', clock: set });
  }
  const extra = new Map(extensions.map(({ table, ms }) => [table, ms]));
  for (const { table, seats } of running.matches) {
    const [round, totalMs] = [view.rounds.length, extra.get(table)];
    if (totalMs) events.push({ type: 'tableExtended', round, table, seats, totalMs });
  }
  return events;
};

const previewing: Step = ({ preview }, tournament) => {
  if (!preview) return [];
  const { view } = tournament;
  const number = view.rounds.length + 1;
  const stage = runningRound(view) ? null : nextStage(tournament);
  if (!stage || preview.tables.length === 0) refuse('import-round-misplaced', { round: number });
  const tables = { matches: preview.tables.map((seats) => ({ seats })), byes: preview.byes };
  checkSeating(tournament, number, tables);
  const cutSeeds = stage === 'cut' && !view.cutSeeds ? seedsNow(tournament) : null;
  const proposal = { stage, cutSeeds, ...tables };
  return [
    { type: 'roundPaired', number, how: 'paired', proposal, keepsTables: preview.keepsTables },
  ];
};

const settingAside: Step = ({ takenBack = [] }, tournament) => {
  const rounds = takenBack.map(roundOf);
  // Whether a Result is possible is asked when it would return, as the settings may change till then.
  rounds.forEach((round, i) =>
    checkPlayers(tournament, tournament.view.rounds.length + 1 + i, round),
  );
  return rounds.map((round) => ({ type: 'takenBackImported', rounds: [round] }));
};

const ending: Step = ({ status }, tournament) => {
  if (status === 'open') return [];
  if (status === 'cancelled') return [{ type: 'tournamentCancelled' }];
  const round = tournament.view.rounds.length;
  if (round === 0 || runningRound(tournament.view)) {
    refuse('import-round-misplaced', { round: Math.max(1, round) });
  }
  return [{ type: 'tournamentFinished', early: nextStage(tournament) !== null }];
};

export interface Past {
  founding: Founding;
  history: TournamentEvent[];
  /** After the history. */
  tournament: Tournament;
}

/** Refuses a file that no Tournament could have written. Stores nothing, and leaves out the decks. */
export function pastOf(file: TournamentFile, identity: Pick<Founding, 'id' | 'owner'>): Past {
  const founding = { ...identity, seed: file.seed, settings: settingsFor(file.settings) };
  const past: Past = { founding, history: [], tournament: newTournament(founding) };
  const take = (step: Step): void => {
    const events = step(file, past.tournament);
    past.history.push(...events);
    past.tournament = applyEvents(past.tournament, events);
  };

  [entering, fixingPlan, playing].forEach(take);
  // The steps after this one ask the engine, which needs a sound record.
  checkRounds(past.tournament);
  [onTheFloor, settingAside, previewing, ending].forEach(take);
  for (const follow of consequences) take((_, tournament) => follow(tournament, file.seed));
  return past;
}
