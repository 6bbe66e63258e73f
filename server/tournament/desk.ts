// The desk holds what only Organizers see of a Tournament.
import {
  reviewPairing,
  type PairingNote,
  type ParticipantId,
  type TournamentRecord,
} from '../../engine/index.ts';
import { withoutList } from './decks/missing.ts';
import { listedWaiters } from './door/queue.ts';
import type { Desk, DeskPreview, DeskRepair } from '../protocol/answers.ts';
import { outlastingResults } from './outlasting.ts';
import { obstacleTo } from './phases/opening.ts';
import {
  beforeLatestRound,
  isNoShow,
  isRepairStale,
  movablePart,
  movedBy,
  withoutPlace,
} from './repair/due.ts';
import { excusedIn, isFinishedEarly, playingIn, prospectsIn } from './roster/expected.ts';
import { numberPreview } from './rounds/numbering.ts';
import { openingNow, playedIn, recordBefore, staleness } from './rounds/pairing.ts';
import {
  allSetAside,
  lostIn,
  playedBefore,
  resultsIn,
  roundFrom,
  takenBack,
  worthReplaying,
} from './rounds/set-aside.ts';
import type { Preview, Tournament } from './state.ts';
import type { NumberedTables } from './stored.ts';
import { phaseOfRound, turnoutOf } from './view/lengths.ts';
import { hasOwnResult } from './view/matches.ts';
import { isByPoints, phaseAt, takesLatecomers } from './view/plan.ts';
import { isOver, roundInPlay, runningRound } from './view/progress.ts';
import { whoPlays } from './view/who-plays.ts';

/** The engine counts tables by their place in the list. */
const notesOn = (record: TournamentRecord, { matches, byes }: NumberedTables): PairingNote[] =>
  reviewPairing(record, { matches, byes }).map((note) =>
    note.table ? { ...note, table: matches[note.table - 1]?.table } : note,
  );

function deskPreview(tournament: Tournament, preview: Preview): DeskPreview {
  const { view } = tournament;
  const { revision, phase, byes, resultsChanged } = preview;
  const { stage } = phaseAt(view, phase);
  const [stale, opening] = [staleness(tournament, preview), openingNow(tournament, preview)];
  const tables = { matches: numberPreview(tournament, preview), byes };
  const round = roundFrom(tournament, { phase, ...tables });
  return {
    ...{ revision, round: view.rounds.length + 1, phase, stage, ...tables, resultsChanged, stale },
    opening: opening ?? null,
    cutSeeds: (stage === 'cut' && opening?.entrants) || null,
    notes: stale ? [] : notesOn(recordBefore(tournament, opening), tables),
    isWorthKeeping: preview.byHand.length > 0 || preview.keepsTables,
    isAsPlayed: preview.keepsTables && preview.byHand.length === 0,
    returning: round.matches.filter(hasOwnResult).map(({ table }) => table),
    lost: lostIn(tournament, round),
  };
}

function deskRepair(tournament: Tournament): DeskRepair | null {
  const [repair, round] = [tournament.repair, roundInPlay(tournament.view)];
  if (!repair || !round) return null;
  const stale = isRepairStale(tournament, round, repair);
  const notes = stale ? [] : notesOn(recordBefore(beforeLatestRound(tournament)), repair);
  return { ...repair, stale, notes, moved: movedBy(movablePart(tournament, round), repair) };
}

type NextRound = Pick<
  Desk,
  'nextPhase' | 'nextStage' | 'obstacle' | 'cutSeeds' | 'due' | 'leftOut' | 'given'
>;

function leftOutOf(tournament: Tournament): ParticipantId[] {
  if (excusedIn(tournament).away.length === 0) return [];
  const due = new Set(playingIn(tournament).due);
  return whoPlays(tournament.view).due.filter((id) => !due.has(id));
}

function nextRound(tournament: Tournament): NextRound {
  const { view, preview } = tournament;
  const plays = playingIn(tournament);
  const phase = isOver(view) ? null : plays.phase;
  const given = { byes: [], losses: [] };
  const none = { nextStage: null, obstacle: null, cutSeeds: null, due: null, leftOut: [], given };
  if (phase === null) return { nextPhase: null, ...none };
  const { stage } = phaseAt(view, phase);
  const [hasOpenField, isNext] = [takesLatecomers(view, phase), !runningRound(view)];
  const replay = preview ?? worthReplaying(tournament).find((round) => round.phase === phase);
  const prospects = hasOpenField && prospectsIn(tournament);
  return {
    nextPhase: phase,
    nextStage: stage,
    obstacle: obstacleTo(tournament, replay && playedIn(tournament, replay).ids),
    cutSeeds: isNext && stage === 'cut' && plays.opensPhase ? plays.entrants : null,
    due: isNext && !hasOpenField ? plays.due : null,
    leftOut: isNext ? leftOutOf(tournament) : [],
    given: prospects ? { byes: prospects.bye, losses: prospects.loss } : given,
  };
}

/** Tells whether a Round is running, and another by points follows it in the same Phase. */
function staysInSwissPhase(tournament: Tournament): boolean {
  const running = roundInPlay(tournament.view);
  if (!running || !takesLatecomers(tournament.view, running.phase)) return false;
  return playingIn(tournament).phase === running.phase;
}

/** Who is due in such a Round depends on no Result. */
const nextSwissRound = outlastingResults(nextRound);

function selfJoined({ details }: Tournament): ParticipantId[][] {
  const byNetwork: Record<string, ParticipantId[]> = {};
  for (const [id, { network }] of Object.entries(details)) {
    if (network) (byNetwork[network] ??= []).push(id);
  }
  return Object.values(byNetwork).sort((a, b) => b.length - a.length);
}

/** What was given for a Round that is no longer a Swiss Round stays stored, in case it is again. */
function assignedOutcomes({ view, details }: Tournament, ids: ParticipantId[]): Desk['assigned'] {
  const given = ids.flatMap((participant) =>
    Object.entries(details[participant]!.assigned ?? {}).map(([round, outcome]) => ({
      participant,
      round: Number(round),
      outcome,
    })),
  );
  const rounds = [...new Set(given.map(({ round }) => round))];
  const swiss = rounds.filter((round) => isByPoints(view, phaseOfRound(view, round)));
  return given.filter(({ round }) => swiss.includes(round));
}

/** These take a pass over everybody, and no Result changes them. */
const listsOf = outlastingResults((tournament) => {
  const { view, details } = tournament;
  const { unpaid, notCheckedIn, sittingOut, away } = excusedIn(tournament);
  const ids = Object.keys(details);
  return {
    turnout: turnoutOf(view, new Set(away)),
    unpaid,
    notCheckedIn,
    withoutList: withoutList(tournament),
    waiting: listedWaiters(tournament.waiting),
    sittingOut,
    guestsWithPhone: ids.filter((id) => details[id]!.hasPhone),
    selfJoined: selfJoined(tournament),
    noShows: ids.filter((id) => isNoShow(tournament, id)),
    assigned: assignedOutcomes(tournament, ids),
    fixedTables: Object.fromEntries(
      ids.flatMap((id) => (details[id]!.table ? [[id, details[id]!.table]] : [])),
    ),
    replacedLinks: ids.reduce((sum, id) => sum + details[id]!.link, 0),
  };
});

export function deskOf(tournament: Tournament, venuePath: string): Desk {
  const { view, preview, claims } = tournament;
  const lists = listsOf(tournament);
  const isPlaying = roundInPlay(view) !== undefined;
  return {
    preview: preview && !isOver(view) ? deskPreview(tournament, preview) : null,
    ...(staysInSwissPhase(tournament) ? nextSwissRound : nextRound)(tournament),
    ...lists,
    setAside: {
      results: resultsIn(allSetAside(tournament)),
      inNextRound: resultsIn(takenBack(tournament)),
      participants: [...playedBefore(tournament)],
    },
    finishedEarly: isFinishedEarly(tournament),
    claims: Object.entries(claims)
      .filter(([, { state }]) => state === 'open')
      .map(([id, { participant, code }]) => ({ id: Number(id), participant, code })),
    repair: deskRepair(tournament),
    ...withoutPlace(tournament),
    noShows: isPlaying ? lists.noShows : [],
    playingOn: isPlaying ? tournament.playingOn : [],
    corrected: isPlaying ? tournament.corrected : [],
    judges: tournament.judges.map(({ username }) => username),
    coOrganizers: tournament.coOrganizers.map(({ username }) => username),
    handoverTo: tournament.handoverTo?.username ?? null,
    venuePath,
  };
}
