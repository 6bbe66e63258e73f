// This module turns a file into the events that would have led to it, so that play goes on by the
// ordinary commands.
import { batchesOf, ROW_BYTES } from '../platform/batches.ts';
import { readList } from '../tournament/decks/read-list.ts';
import type { Creation } from '../tournament/phases/events.ts';
import type { Newcomer } from '../tournament/roster/events.ts';
import type { TournamentEvent } from '../tournament/events.ts';
import { lengthOf } from '../tournament/view/lengths.ts';
import { runningRound } from '../tournament/view/progress.ts';
import { refuse } from '../protocol/refusals.ts';
import { applyEvents } from '../tournament/apply.ts';
import { unlessRefused } from '../tournament/decision.ts';
import { consequences } from '../tournament/consequences.ts';
import { resultOf } from '../tournament/results/possible.ts';
import { nextOpening } from '../tournament/phases/opening.ts';
import { playingIn } from '../tournament/roster/expected.ts';
import type { StoredMatch, StoredOpening, StoredRound } from '../tournament/stored.ts';
import { hasOpenLength, phaseAt, planOf } from '../tournament/view/plan.ts';
import { byTable } from '../tournament/view/matches.ts';
import { changeOfRounds, settingsFor } from '../tournament/view/settings.ts';
import { tablesOf } from '../tournament/rounds/tables.ts';
import { newTournament, type Tournament } from '../tournament/state.ts';
import {
  checkIds,
  checkOpenings,
  checkPlayers,
  checkPools,
  checkRounds,
  checkSeating,
} from './check.ts';
import {
  refuseValue,
  type FileMatch,
  type FileParticipant,
  type FileRound,
  type TournamentFile,
} from './format.ts';
import { judgingEvents } from './judging.ts';

type Step = (file: TournamentFile, tournament: Tournament) => TournamentEvent[];

function newcomerOf(participant: FileParticipant): Newcomer {
  const { id, name, dropped, division, group, members, paid, fixedTable, sitsOut } = participant;
  const assigned = participant.assigned?.map(({ round, outcome }) => [round, outcome] as const);
  return {
    id,
    name,
    dropped,
    disqualified: participant.disqualified,
    division,
    birthYear: participant.birthYear,
    group,
    members,
    paid,
    checkedIn: participant.checkedIn,
    table: fixedTable,
    noShowIn: participant.noShowIn,
    playerId: participant.playerId,
    openTo: participant.listOpenTo,
    sitsOut,
    ...(assigned && { assigned: Object.fromEntries(assigned) }),
  };
}

const entering: Step = ({ participants }, { view }) => {
  checkIds(participants);
  const stray = participants.findIndex(
    (p) => p.division && !view.settings.divisions.includes(p.division),
  );
  if (stray >= 0) refuseValue(`participants[${stray}].division`, 'is not among the Divisions');
  const batches = batchesOf(participants.map(newcomerOf), (one) => JSON.stringify(one).length);
  return Array.from(batches, (newcomers) => ({ type: 'participantsAdded', newcomers }));
};

const queueing: Step = ({ waiting = [] }) => {
  const all = waiting.map((waiter, index) => ({ ...waiter, ticket: index + 1, link: 0 }));
  return Array.from(
    batchesOf(all, (one) => JSON.stringify(one).length),
    (waiters) => ({
      type: 'waitingListJoined',
      waiters,
      place: waiters[0]!.ticket,
    }),
  );
};

/**
 * The deck events follow the history, and are made one at a time, as the lists may be most of the
 * file.
 */
export function* deckEventsOf({ participants }: TournamentFile): Generator<TournamentEvent> {
  const all = participants.flatMap(({ id, deck, laterDecks = [] }, index) => {
    if (new Set(laterDecks.map(({ phase }) => phase)).size < laterDecks.length)
      refuseValue(`participants[${index}].laterDecks`, 'has two decks for one Phase');
    const own = [...(deck ? [{ ...deck, phase: 0 }] : []), ...laterDecks];
    return own.map((one) => ({ id, index, ...one }));
  });
  for (const batch of batchesOf(all, ({ list }) => list.length + ROW_BYTES)) {
    const decks = batch.map(({ id, index, phase, list: bytes, shared }) => {
      const list = bytes.toString();
      if (!unlessRefused(() => readList(list, 'other'))) {
        refuseValue(`participants[${index}].${phase ? 'laterDecks' : 'deck'}`, 'is not a decklist');
      }
      return { participant: id, ...(phase > 0 && { phase }), list, shared };
    });
    yield { type: 'decksImported', decks };
  }
}

const checkingDecks: Step = ({ deckChecks = [] }, { details }) => {
  const stray = deckChecks.findIndex(({ seats }) => seats.some((id) => !(id in details)));
  if (stray >= 0) refuseValue(`deckChecks[${stray}].seats`, 'names somebody who is not listed');
  return deckChecks.length > 0 ? [{ type: 'deckChecksImported', checks: deckChecks }] : [];
};

const phaseOf = ({ stage, phase }: FileRound): number => phase ?? (stage === 'cut' ? 1 : 0);

/** A file that leaves the number of Rounds open gets that which it has played, or the usual one. */
const fixingLength =
  (phase: number): Step =>
  ({ rounds }, { view }) => {
    const played = rounds.filter((round) => phaseOf(round) === phase).length;
    if (played === 0 || !hasOpenLength(view, phase) || phaseAt(view, phase).rounds) return [];
    const isOver = rounds.some((round) => phaseOf(round) > phase);
    const planned = isOver ? played : Math.max(played, lengthOf(view, phase));
    return [{ type: 'settingsChanged', changes: changeOfRounds(view.settings, phase, planned) }];
  };

function matchOf({ result, report, dispute, featured, ...match }: FileMatch): StoredMatch {
  const status = !report || report.state === 'dropped' ? 'final' : report.state;
  return {
    ...match,
    ...(result && { status, ...resultOf(result) }),
    ...(report && { by: report.by }),
    ...(dispute && { objection: dispute }),
    ...(featured && {
      featured: Object.fromEntries(match.seats.map((id, seat) => [id, featured[seat] ?? 0])),
    }),
  };
}

const roundOf = (round: FileRound): StoredRound => ({
  phase: phaseOf(round),
  stage: round.stage === 'cut' ? 'cut' : 'swiss',
  status: 'running',
  bestOf: round.bestOf,
  matches: byTable(round.matches.map(matchOf)),
  byes: round.byes,
  ...(round.losses && { losses: round.losses }),
});

function openingsOf({ openings, rounds, cutSeeds }: TournamentFile): StoredOpening[] {
  if (openings) return openings;
  const after = rounds.findIndex(({ stage }) => stage === 'cut');
  if (cutSeeds && after < 0) refuse('import-impossible-cut', { round: rounds.length + 1 });
  if (rounds.length === 0) return [];
  return after < 0 ? [{ after: 0 }] : [{ after: 0 }, { after, entrants: cutSeeds ?? [] }];
}

const playing: Step = (file, { view }) => {
  const openings = openingsOf(file);
  checkOpenings(planOf(view.settings), file.rounds.map(roundOf), openings);
  const events = file.rounds.flatMap((round, index): TournamentEvent[] => {
    const number = index + 1;
    const opening = openings.find(({ after }) => after === index);
    return [
      { type: 'roundStarted', number, round: roundOf(round), opening },
      ...(round.running ? [] : [{ type: 'roundEnded', number } as const]),
    ];
  });
  const [phase, opening] = [openings.length - 1, openings.at(-1)];
  if (opening?.after !== file.rounds.length) return events;
  return [...events, { type: 'poolsPosted', phase, opening: { ...opening, isPosted: true } }];
};

const onTheFloor: Step = ({ clock, extensions = [], announcement }, { view }) => {
  const events: TournamentEvent[] = [];
  if (announcement) {
    const at = Date.parse(announcement.at);
    events.push({ type: 'announced', announcement: { text: announcement.text, at } });
  }
  const running = runningRound(view);
  if (clock && Boolean(clock.purpose) === !running) {
    const set = 'heldMs' in clock ? clock : { ...clock, endsAt: Date.parse(clock.endsAt) };
    events.push({ type: 'clockSet', clock: set });
  }
  if (!running) return events;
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
  const phase = runningRound(view) ? null : playingIn(tournament).phase;
  if (phase === null || preview.tables.length === 0)
    refuse('import-round-misplaced', { round: number });
  const matches = preview.tables.map((seats, i) => ({ seats, slot: preview.slots?.[i] }));
  const tables = tablesOf({ matches, byes: preview.byes });
  checkSeating(tournament, number, tables);
  checkPools(tournament, number, preview.opening);
  const opening = nextOpening(tournament, { seed: view.seed, earlier: preview.opening });
  const proposal = { phase, opening, ...tables };
  return [
    { type: 'roundPaired', number, how: 'paired', proposal, keepsTables: preview.keepsTables },
  ];
};

const settingAside: Step = ({ takenBack = [] }, tournament) => {
  const rounds = takenBack.map((round) => ({
    ...roundOf(round),
    opening: round.opening,
    system: round.system,
  }));
  // Whether a Result is possible is asked when it would return, as the settings may change till then.
  rounds.forEach((round, i) => {
    const number = tournament.view.rounds.length + 1 + i;
    checkPlayers(tournament, number, round);
    checkPools(tournament, number, round.opening);
  });
  return rounds.map((round) => ({ type: 'takenBackImported', rounds: [round] }));
};

const ending: Step = ({ status }, tournament) => {
  if (status === 'open') return [];
  if (status === 'cancelled') return [{ type: 'tournamentCancelled', keepsPreview: false }];
  const round = tournament.view.rounds.length;
  if (round === 0 || runningRound(tournament.view)) {
    refuse('import-round-misplaced', { round: Math.max(1, round) });
  }
  const early = playingIn(tournament).phase !== null;
  return [{ type: 'tournamentFinished', early, keepsPreview: false }];
};

export interface Past {
  creation: Creation;
  history: TournamentEvent[];
  /** This is the state after the history. */
  tournament: Tournament;
}

/** Refuses a file that no Tournament could have written. Stores nothing, and leaves out the decks. */
export function pastOf(file: TournamentFile, identity: Pick<Creation, 'id' | 'owner'>): Past {
  const creation = { ...identity, seed: file.seed, settings: settingsFor(file.settings) };
  const past: Past = { creation, history: [], tournament: newTournament(creation) };
  const take = (step: Step): void => {
    const events = step(file, past.tournament);
    past.history.push(...events);
    past.tournament = applyEvents(past.tournament, events);
  };

  const lengths = planOf(creation.settings).map((_, phase) => fixingLength(phase));
  [entering, queueing, ...lengths, playing].forEach(take);
  // The steps after this one ask the engine, which needs a sound record.
  checkRounds(past.tournament);
  [onTheFloor, checkingDecks, judgingEvents, settingAside, previewing, ending].forEach(take);
  for (const follow of consequences) take((_, tournament) => follow(tournament, file.seed));
  return past;
}
