import type { ParticipantId, Result } from '../../engine/index.ts';
import { isOver, runningRound } from '../protocol/progress.ts';
import type { Clock, MatchView, ParticipantView, RoundView } from '../protocol/view.ts';
import { resultOf } from '../tournament/decide/possible-results.ts';
import type { Entry, Tournament } from '../tournament/state.ts';
import {
  FORMAT,
  VERSION,
  type FileMatch,
  type FileParticipant,
  type FileRound,
  type TournamentFile,
} from './format.ts';

const isoOf = (time: number): string => new Date(time).toISOString();

// Each field is named, so that nothing private that is added to the state can slip into the file.
function participantOf(
  { id, name, dropped, disqualified, group, members }: ParticipantView,
  { paid, table, sitsOut, assigned }: Partial<Entry>,
): FileParticipant {
  return {
    id,
    name,
    dropped,
    disqualified,
    group,
    members,
    paid,
    fixedTable: table,
    sitsOut,
    assigned:
      assigned &&
      Object.entries(assigned).map(([round, outcome]) => ({ round: Number(round), outcome })),
  };
}

function matchOf(match: MatchView): FileMatch {
  const { table, seats, wins, status, by, objection } = match;
  return {
    table,
    seats,
    result: wins && resultOf(match as Result),
    report: status && by ? { state: status === 'final' ? 'dropped' : status, by } : undefined,
    dispute: objection && { by: objection.by, result: objection.result },
  };
}

const roundOf = ({ stage, status, bestOf, matches, byes, losses }: RoundView): FileRound => ({
  stage: stage === 'cut' ? 'cut' : 'main',
  running: status === 'running' || undefined,
  bestOf: bestOf as FileRound['bestOf'],
  matches: matches.map(matchOf),
  byes,
  losses,
});

/** Without the tables of those who have left the list, which the desk then offers to repair. */
function previewOf({ preview, entries }: Tournament): TournamentFile['preview'] {
  const isListed = (id: ParticipantId): boolean => id in entries;
  const tables = preview?.matches.map(({ seats }) => seats).filter((ids) => ids.every(isListed));
  if (!preview || !tables?.length) return undefined;
  const keepsTables = preview.keepsTables || undefined;
  return { tables, byes: preview.byes.filter(isListed), keepsTables };
}

/** Their Matches alone, for the Results and tables that return when those start again. */
function takenBackOf({ setAside, entries }: Tournament): TournamentFile['takenBack'] {
  const rounds = Object.values(setAside).map(({ stage, bestOf, matches }) => {
    const listed = matches.filter(({ seats }) => seats.every((id) => id in entries));
    return roundOf({ stage, bestOf, status: 'ended', matches: listed, byes: [] });
  });
  return rounds.length > 0 ? rounds : undefined;
}

const clockOf = (clock: Clock): TournamentFile['clock'] =>
  'heldMs' in clock ? { heldMs: clock.heldMs } : { endsAt: isoOf(clock.endsAt) };

/** All but the decks. */
export function exportOf(tournament: Tournament): TournamentFile {
  const { view, entries } = tournament;
  const { clock, announcement } = view;
  const shared = Object.entries(view.settings).filter(
    ([key]) => key !== 'visibility' && key !== 'signUp',
  );
  return {
    format: FORMAT,
    version: VERSION,
    status: isOver(view) ? (view.status as 'finished' | 'cancelled') : 'open',
    seed: view.seed,
    settings: Object.fromEntries(shared) as TournamentFile['settings'],
    participants: view.participants.map((one) => participantOf(one, entries[one.id] ?? {})),
    rounds: view.rounds.map(roundOf),
    cutSeeds: view.cutSeeds ?? undefined,
    preview: previewOf(tournament),
    takenBack: takenBackOf(tournament),
    clock: clock ? clockOf(clock) : undefined,
    extensions:
      runningRound(view) &&
      Object.entries(view.extensions).map(([table, ms]) => ({ table: Number(table), ms })),
    announcement: announcement ? { ...announcement, at: isoOf(announcement.at) } : undefined,
  };
}
