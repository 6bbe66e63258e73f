// Mending a Round that is already running: as few tables move as can, and none that has a Result.
import { listedIn, repairPairing, standings, type ParticipantId } from '../../engine/index.ts';
import type { Desk } from '../protocol/answers.ts';
import type { NumberedTables, Tables } from '../protocol/events.ts';
import { isDrawn, recordOf, runningRound } from '../protocol/progress.ts';
import type { MatchView, RoundView } from '../protocol/view.ts';
import { droppedIds, present } from './field.ts';
import { difference } from './proposals.ts';
import { byTable, misplaced, numberTables, playersOf } from './numbering.ts';
import type { Repair, Tournament } from './state.ts';

const placeOf = (match: NumberedTables['matches'][number]): string =>
  `${match.table}: ${playersOf(match)}`;

/** As it stood when its latest Round was paired, with what has been corrected since. */
export const beforeLatestRound = (tournament: Tournament): Tournament => ({
  ...tournament,
  view: { ...tournament.view, rounds: tournament.view.rounds.slice(0, -1) },
});

/** Byes and losses that an Organizer gave are no part of the pairing. */
export const drawnPart = (
  tournament: Tournament,
  { matches, byes }: RoundView,
): NumberedTables => ({
  matches: matches.map(({ table, seats }) => ({ table, seats })),
  byes: byes.filter((id) => !tournament.entries[id]?.assigned?.[tournament.view.rounds.length]),
});

/** What a repair works on. Whoever took their Bye and then dropped keeps it, as they would a win. */
export function movablePart(tournament: Tournament, round: RoundView): NumberedTables {
  const { matches, byes } = drawnPart(tournament, round);
  const dropped = droppedIds(tournament);
  return { matches, byes: byes.filter((id) => !dropped.has(id)) };
}

/** The tables that no repair touches: those with a Result, and those that it is asked to keep. */
function isSettled(keep: number[]): (match: MatchView) => boolean {
  const kept = new Set(keep);
  return ({ wins, table }) => wins !== undefined || kept.has(table);
}

/** Who belongs in the running Round by now: those present, and those at a settled table. */
function dueIn(tournament: Tournament, round: RoundView, keep: number[]): ParticipantId[] {
  const settled = round.matches.filter(isSettled(keep)).flatMap(({ seats }) => seats);
  return [...new Set([...present(beforeLatestRound(tournament)), ...settled])];
}

export function tablesPlayingOn({ playingOn }: Tournament, { matches }: RoundView): number[] {
  const finishing = new Set(playingOn);
  return matches
    .filter(({ wins, seats }) => !wins && seats.some((id) => finishing.has(id)))
    .map(({ table }) => table);
}

/** Whom a repair would give a place. A Result only shortens this, so none costs the desk a read. */
export function withoutPlace(tournament: Tournament): Pick<Desk, 'unseated' | 'displaced'> {
  const round = runningRound(tournament.view);
  if (!round || !isDrawn(tournament.view.settings, round.stage))
    return { unseated: [], displaced: [] };
  const listed = new Set(listedIn(round));
  return {
    unseated: present(beforeLatestRound(tournament)).filter((id) => !listed.has(id)),
    displaced: [...misplaced(tournament, round)].flatMap(({ seats }) => seats),
  };
}

/** Keeps the Matches that still have their players and their table, and finds the others one. */
export function withTables(
  tournament: Tournament,
  round: RoundView,
  tables: Tables,
): NumberedTables {
  const moving = misplaced(tournament, round);
  const current = new Map(
    round.matches.filter((match) => !moving.has(match)).map((match) => [playersOf(match), match]),
  );
  const tableOf = new Map(
    round.matches.flatMap(({ table, seats }) => seats.map((id) => [id, table])),
  );
  const kept = tables.matches.flatMap((match) => current.get(playersOf(match)) ?? []);
  const moved = numberTables(
    tournament,
    tables.matches.filter((match) => !current.has(playersOf(match))),
    {
      taken: kept.map(({ table }) => table),
      liked: ({ seats }) => seats.flatMap((id) => tableOf.get(id) ?? []),
    },
  );
  const matches = byTable([...kept, ...moved]).map(({ table, seats }) => ({ table, seats }));
  return { matches, byes: tables.byes };
}

/** An Organizer's wishes for a repair. */
export interface Wishes {
  /** To pair anew in any case. */
  opened: MatchView[];
  keep: number[];
  seed: string;
}

function mend(tournament: Tournament, round: RoundView, { opened, keep, seed }: Wishes): Tables {
  const due = new Set(dueIn(tournament, round, keep));
  const isLocked = isSettled(keep);
  const record = recordOf(beforeLatestRound(tournament).view);
  // The engine keeps a table's size and place, and pairs its players anew, if it knows nobody there.
  const matches = round.matches.map((match) => ({
    seats: opened.includes(match) ? match.seats.map((id) => `not ${id}`) : match.seats,
  }));
  return repairPairing(
    record,
    { matches, byes: movablePart(tournament, round).byes },
    {
      seed,
      absent: record.participants.map(({ id }) => id).filter((id) => !due.has(id)),
      locked: round.matches.flatMap((match, i) => (isLocked(match) ? i : [])),
    },
  );
}

function squaredGaps(tournament: Tournament): (tables: Tables) => number {
  const rows = standings(recordOf(beforeLatestRound(tournament).view));
  const pointsOf = new Map(rows.map(({ id, points }) => [id, points]));
  return ({ matches }) =>
    matches.reduce((sum, { seats }) => {
      const points = seats.map((id) => pointsOf.get(id) ?? 0);
      return sum + (Math.max(...points) - Math.min(...points)) ** 2;
    }, 0);
}

/** One who joins a pod that is under way takes its last Seat, and the others stay in theirs. */
function keepingSeats(round: RoundView, { matches, byes }: Tables): Tables {
  const earlier = new Map(round.matches.flatMap(({ seats }) => seats.map((id) => [id, seats])));
  const reseated = matches.map(({ seats }) => {
    const staying = seats
      .map((id) => earlier.get(id)?.filter((other) => seats.includes(other)) ?? [])
      .find(({ length }) => length >= Math.max(2, seats.length - 1));
    return { seats: [...new Set([...(staying ?? []), ...seats])] };
  });
  return { matches: reseated, byes };
}

/** The tables of those whose Result was corrected move too, but only if that pairs them better. */
export function bestRepair(
  tournament: Tournament,
  round: RoundView,
  wishes: Wishes,
): NumberedTables {
  const [isLocked, corrected] = [isSettled(wishes.keep), new Set(tournament.corrected)];
  const affected = round.matches.filter(
    (match) => !isLocked(match) && match.seats.some((id) => corrected.has(id)),
  );
  let best = mend(tournament, round, wishes);
  if (affected.length > 0) {
    const wider = mend(tournament, round, { ...wishes, opened: [...wishes.opened, ...affected] });
    const gaps = squaredGaps(tournament);
    if (gaps(wider) < gaps(best)) best = wider;
  }
  return withTables(tournament, round, keepingSeats(round, best));
}

/** Those whose opponents, table or Bye the repair changes; a leaver too. */
export function movedBy(before: NumberedTables, after: NumberedTables): ParticipantId[] {
  const places = ({ matches, byes }: NumberedTables): Map<ParticipantId, string> =>
    new Map([
      ...matches.flatMap((match) => match.seats.map((id) => [id, placeOf(match)] as const)),
      ...byes.map((id) => [id, 'bye'] as const),
    ]);
  const [was, is] = [places(before), places(after)];
  return [...new Set([...was.keys(), ...is.keys()])].filter((id) => was.get(id) !== is.get(id));
}

/** Whether players came or went, or a table that it moves was reported, since it was proposed. */
export function isRepairStale(tournament: Tournament, round: RoundView, repair: Repair): boolean {
  const proposed = new Set(repair.matches.map(placeOf));
  return (
    round.matches.some((match) => match.wins && !proposed.has(placeOf(match))) ||
    difference(listedIn(repair), dueIn(tournament, round, repair.keep)) !== null
  );
}
