// Mends a Round that is already running: as few tables move as can, and none that was played.
import { repairPairing, standings, type ParticipantId } from '../../../engine/index.ts';
import type { MatchView, RoundView } from '../../protocol/view.ts';
import type { EventOf } from '../events.ts';
import { allBut } from '../roster/expected.ts';
import { misplaced, numberTables } from '../rounds/numbering.ts';
import { tablesOf } from '../rounds/tables.ts';
import type { Tournament } from '../state.ts';
import type { NumberedTables, Tables } from '../stored.ts';
import { byTable, playersOf } from '../view/matches.ts';
import { recordOf } from '../view/record.ts';
import { beforeLatestRound, dueIn, isSettled, movablePart } from './due.ts';
import { filledSeats } from './vacancies.ts';

/** These are an Organizer's wishes for a repair. */
export interface Wishes {
  /** These Matches are paired anew in any case. */
  opened: MatchView[];
  keep: number[];
  seed: string;
}

interface Task extends Wishes {
  filled: Map<MatchView, ParticipantId[]>;
  reseated: number[];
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

function mend(tournament: Tournament, round: RoundView, task: Task): Tables {
  const { opened, filled, seed } = task;
  const hasPlace = new Set([...filled.values()].flat());
  // The engine keeps a table's size and place, and pairs its players anew, if it knows nobody there.
  const matches = round.matches.map((match) => ({
    seats:
      filled.get(match) ??
      match.seats.map((id) => (opened.includes(match) || hasPlace.has(id) ? `not ${id}` : id)),
  }));
  const isLocked = isSettled(task);
  return repairPairing(
    recordOf(beforeLatestRound(tournament).view),
    { matches, byes: movablePart(tournament, round).byes },
    {
      seed,
      absent: allBut(tournament, dueIn(tournament, round, task)),
      locked: round.matches.flatMap((match, i) => (isLocked(match) || filled.has(match) ? i : [])),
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

/** Gives the Match of the Round that goes on with these Seats: all but one of each play together. */
export function continuing(round: RoundView): (seats: ParticipantId[]) => MatchView | undefined {
  const matchOf = new Map(round.matches.flatMap((match) => match.seats.map((id) => [id, match])));
  return (seats) =>
    seats
      .map((id) => matchOf.get(id))
      .find((match) => {
        const staying = match?.seats.filter((id) => seats.includes(id)).length ?? 0;
        return staying >= Math.max(2, seats.length - 1, (match?.seats.length ?? 0) - 1);
      });
}

/** One who joins a pod that is under way takes its last Seat, and the others stay in theirs. */
function keepingSeats(round: RoundView, { matches, byes }: Tables): Tables {
  const earlier = continuing(round);
  const reseated = matches.map(({ seats }) => {
    const staying = earlier(seats)?.seats.filter((id) => seats.includes(id)) ?? [];
    return { seats: [...new Set([...staying, ...seats])] };
  });
  return { matches: reseated, byes };
}

/** The tables of those whose Result was corrected move too, but only if that pairs them better. */
export function proposingRepair(
  tournament: Tournament,
  round: RoundView,
  wishes: Wishes,
): EventOf<'repairProposed'> {
  const { opened, keep, seed } = wishes;
  const open = round.matches.filter(
    (match) => !keep.includes(match.table) && !opened.includes(match),
  );
  const filled = filledSeats(tournament, round, open);
  const reseated = [...filled.keys(), ...opened]
    .filter(({ wins }) => wins)
    .map(({ table }) => table);
  const task = { ...wishes, filled, reseated };

  const corrected = new Set(tournament.corrected);
  const affected = open.filter(
    (match) => !match.wins && !filled.has(match) && match.seats.some((id) => corrected.has(id)),
  );
  let best = mend(tournament, round, task);
  if (affected.length > 0) {
    const wider = mend(tournament, round, { ...task, opened: [...opened, ...affected] });
    const gaps = squaredGaps(tournament);
    if (gaps(wider) < gaps(best)) best = wider;
  }
  const tables = withTables(tournament, round, keepingSeats(round, tablesOf(best)));
  return { type: 'repairProposed', how: 'paired', seed, keep, reseated, tables };
}
