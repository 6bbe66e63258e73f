import type { ParticipantId, Result } from '../../engine/index.ts';
import { isOver, runningRound } from '../tournament/view/progress.ts';
import type { Clock, MatchView, ParticipantView, RoundView } from '../protocol/view.ts';
import { madeChecks } from '../tournament/deck-checks/checked.ts';
import { resultOf } from '../tournament/results/possible.ts';
import { openingNow } from '../tournament/rounds/pairing.ts';
import { isWorthReplaying } from '../tournament/rounds/tables.ts';
import { phasesOf } from '../tournament/view/plan.ts';
import { cutSeedsOf } from '../tournament/view/record.ts';
import type { PrivateDetails, Tournament } from '../tournament/state.ts';
import {
  FORMAT,
  VERSION,
  type FileMatch,
  type FileParticipant,
  type FileRound,
  type TournamentFile,
} from './format.ts';
import { judgingOf } from './judging.ts';

const isoOf = (time: number): string => new Date(time).toISOString();

// Each field is named, so that nothing private that is added to the state can slip into the file.
function participantOf(
  { id, name, dropped, disqualified, division, group, members, meetingTable }: ParticipantView,
  {
    paid,
    checkedIn,
    table,
    sitsOut,
    assigned,
    noShowIn,
    playerId,
    birthYear,
    openTo,
  }: Partial<PrivateDetails>,
): FileParticipant {
  return {
    id,
    name,
    dropped,
    disqualified,
    division,
    birthYear,
    group,
    members,
    paid,
    checkedIn,
    fixedTable: table,
    meetingTable,
    playerId,
    listOpenTo: openTo,
    noShowIn,
    sitsOut,
    assigned:
      assigned &&
      Object.entries(assigned).map(([round, outcome]) => ({ round: Number(round), outcome })),
  };
}

function matchOf(match: MatchView): FileMatch {
  const { table, seats, slot, vacancies, wins, status, by, objection } = match;
  return {
    table,
    seats,
    slot,
    vacancies,
    result: wins && resultOf(match as Result),
    report: status && by ? { state: status === 'final' ? 'dropped' : status, by } : undefined,
    featured: match.featured && seats.map((id) => match.featured?.[id] ?? 0),
    dispute: objection && { by: objection.by, result: objection.result },
  };
}

const roundOf = ({
  phase,
  stage,
  status,
  bestOf,
  matches,
  byes,
  losses,
}: RoundView): FileRound => ({
  stage: stage === 'cut' ? 'cut' : 'main',
  phase: phase === (stage === 'cut' ? 1 : 0) ? undefined : phase,
  running: status === 'running' || undefined,
  bestOf: bestOf as FileRound['bestOf'],
  matches: matches.map(matchOf),
  byes,
  losses,
});

/**
 * The preview leaves out the tables of those who have left the list, which the desk then offers to
 * repair.
 */
function previewOf(tournament: Tournament): TournamentFile['preview'] {
  const { preview, details, view } = tournament;
  const isListed = (id: ParticipantId): boolean => id in details;
  const matches = preview?.matches.filter(({ seats }) => seats.every(isListed));
  if (!preview || !matches?.length || isOver(view)) return undefined;
  const slots = matches.flatMap(({ slot }) => slot ?? []);
  const opening = openingNow(tournament, preview);
  return {
    tables: matches.map(({ seats }) => seats),
    byes: preview.byes.filter(isListed),
    slots: slots.length > 0 ? slots : undefined,
    opening: opening?.pools && opening,
    keepsTables: preview.keepsTables || undefined,
  };
}

/**
 * Returns what comes back when each Round that was taken back starts again. Of several take-backs,
 * it picks the one that would be offered.
 */
function takenBackOf({ setAside, details, view }: Tournament): TournamentFile['takenBack'] {
  const isListed = (id: ParticipantId): boolean => id in details;
  const rounds = Object.entries(setAside).flatMap(([number, versions]) => {
    if (Number(number) <= view.rounds.length) return [];
    const round = versions.find((one) => isWorthReplaying(view.participants, one)) ?? versions[0]!;
    const matches = round.matches.filter(({ seats }) => seats.every(isListed));
    const [byes, losses] = [round.byes.filter(isListed), round.losses?.filter(isListed)];
    return {
      ...roundOf({ ...round, status: 'ended', matches, byes, losses }),
      opening: round.opening,
      system:
        round.system === phasesOf(view.settings)[round.phase]?.system ? undefined : round.system,
    };
  });
  return rounds.length > 0 ? rounds : undefined;
}

function deckChecksOf({ deckChecks, details }: Tournament): TournamentFile['deckChecks'] {
  const checks = madeChecks(deckChecks).map(({ round, seats }) => ({
    round,
    seats: seats.filter((id) => id in details),
  }));
  return checks.length > 0 ? checks : undefined;
}

const clockOf = (clock: Clock): TournamentFile['clock'] =>
  'heldMs' in clock ? clock : { ...clock, endsAt: isoOf(clock.endsAt) };

/** Returns the whole export except for the decks. */
export function exportOf(tournament: Tournament): TournamentFile {
  const { view, details } = tournament;
  const { clock, announcement } = view;
  const isShort = !view.settings.phases && view.settings.divisions.length === 0;
  const shared = Object.entries(view.settings).filter(
    ([key]) => key !== 'visibility' && key !== 'signUp',
  );
  return {
    format: FORMAT,
    version: isShort ? 1 : VERSION,
    status: isOver(view) ? (view.status as 'finished' | 'cancelled') : 'open',
    seed: view.seed,
    settings: Object.fromEntries(shared) as TournamentFile['settings'],
    participants: view.participants.map((one) => participantOf(one, details[one.id] ?? {})),
    waiting:
      tournament.waiting.length > 0
        ? tournament.waiting.map(({ name, division }) => ({ name, division }))
        : undefined,
    rounds: view.rounds.map(roundOf),
    ...(isShort ? { cutSeeds: cutSeedsOf(view) ?? undefined } : { openings: view.openings }),
    preview: previewOf(tournament),
    takenBack: takenBackOf(tournament),
    ...judgingOf(tournament),
    clock: clock ? clockOf(clock) : undefined,
    deckChecks: deckChecksOf(tournament),
    extensions: runningRound(view)?.matches.flatMap(({ table, extraMs }) =>
      extraMs ? { table, ms: extraMs } : [],
    ),
    announcement: announcement ? { ...announcement, at: isoOf(announcement.at) } : undefined,
  };
}
