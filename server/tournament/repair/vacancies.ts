// A Seat that a no-show has left is the first place for somebody who needs one.
import { openPhases, poolIndexes, standings, type ParticipantId } from '../../../engine/index.ts';
import type { MatchView, RoundView } from '../../protocol/view.ts';
import type { Tournament } from '../state.ts';
import { recordOf } from '../view/record.ts';
import { beforeLatestRound, isFreeWin, movablePart, presentIn, unseatedIn } from './due.ts';

interface Table {
  match: MatchView;
  seats: ParticipantId[];
  /** These players have left a Seat at the table that is still free. */
  absent: ParticipantId[];
}

function withFreeSeats(tournament: Tournament, matches: MatchView[]): Table[] {
  const present = new Set(presentIn(tournament));
  return matches.flatMap((match) => {
    const gone = isFreeWin(tournament, match) ? match.forfeits! : [];
    const absent = [...(match.vacancies ?? []).map(({ participant }) => participant), ...gone];
    const seats = match.seats.filter((id) => !gone.includes(id));
    const isOpen = (!match.wins || gone.length > 0) && seats.every((id) => present.has(id));
    return isOpen && absent.length > 0 ? { match, seats, absent } : [];
  });
}

/**
 * Returns who needs a Seat: the latecomers, and in one-on-one play also those whose opponent has
 * left.
 */
function inNeed(tournament: Tournament, open: MatchView[]): ParticipantId[] {
  const present = new Set(presentIn(tournament));
  const alone = open.flatMap(({ seats, wins }) => {
    const left = seats.filter((id) => present.has(id));
    return !wins && left.length === 1 ? left : [];
  });
  return [...unseatedIn(tournament), ...alone];
}

/**
 * Rates a table for a player, and lower is better: their own Seat, then no rematch, then the
 * nearest points. Infinity rules the table out.
 */
function misfit(tournament: Tournament): (id: ParticipantId, table: Table) => number {
  const { view } = beforeLatestRound(tournament);
  const record = recordOf(view);
  const phase = openPhases(record).at(-1)!;
  const pools = phase.acrossPools ? new Map<ParticipantId, number>() : poolIndexes(phase);
  const points = new Map(standings(record).map((row) => [row.id, row.points]));
  const opponentsOf = (id: ParticipantId): ParticipantId[] =>
    view.rounds.flatMap(
      ({ matches }) => matches.find(({ seats }) => seats.includes(id))?.seats ?? [],
    );
  return (id, { seats, absent }) => {
    if (absent.includes(id)) return -1;
    if (pools.has(id) && pools.get(id) !== pools.get(seats[0]!)) return Infinity;
    const met = opponentsOf(id).filter((other) => seats.includes(other)).length;
    if (met > 0 && view.settings.tableSize === 2) return Infinity;
    return (
      1e6 * met + Math.max(...seats.map((other) => Math.abs(points.get(other)! - points.get(id)!)))
    );
  };
}

/** Returns the new Seats of each of the `open` Matches that takes somebody in. */
export function filledSeats(
  tournament: Tournament,
  round: RoundView,
  open: MatchView[],
): Map<MatchView, ParticipantId[]> {
  const filled = new Map<MatchView, ParticipantId[]>();
  const tables = withFreeSeats(tournament, open);
  const waiting = tables.length > 0 ? inNeed(tournament, open) : [];
  if (waiting.length === 0) return filled;
  // Two who can meet each other need no Seat, if giving one of them a Seat leaves the other a Bye.
  const isOneOnOne = tournament.view.settings.tableSize === 2;
  const isOdd = (waiting.length - tables.length) % 2 === 1;
  const hasBye = movablePart(tournament, round).byes.length > 0;
  let most = isOneOnOne && isOdd && !hasBye ? tables.length - 1 : Infinity;

  const misfitAt = misfit(tournament);
  const isBack = (id: ParticipantId): number =>
    Number(tables.some(({ absent }) => absent.includes(id)));
  for (const id of waiting.toSorted((a, b) => isBack(b) - isBack(a))) {
    const free = tables.filter(({ absent }) => absent.length > 0);
    if (free.length === 0 || most <= 0) break;
    const misfits = free.map((table) => misfitAt(id, table));
    const table = free[misfits.indexOf(Math.min(...misfits))]!;
    if (Math.min(...misfits) === Infinity) continue;
    table.absent.splice(Math.max(0, table.absent.indexOf(id)), 1);
    filled.set(table.match, (table.seats = [...table.seats, id]));
    most--;
  }
  return filled;
}
