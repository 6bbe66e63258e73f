// This file shares a room's tables out among its events. It is pure.
import { LIMITS } from '../protocol/limits.ts';
import type { Overlap, TableCheck, TableRange } from '../protocol/walls.ts';
import { numberPreview } from '../tournament/rounds/numbering.ts';
import { tablesOutOfRange } from '../tournament/rounds/range.ts';
import type { Tournament } from '../tournament/state.ts';
import { isOver, roundInPlay } from '../tournament/view/progress.ts';
import { freeTables } from '../tournament/view/tables.ts';

/** Before Round 1, an event without a limit gets room for a quarter more, and for at least 16. */
const EXPECTED = { growth: 1.25, players: 16 };

/** A Neighbour is another event in the room. */
export interface Neighbour {
  name: string | null;
  range: TableRange[];
  /** The running Round has these tables, which may lie outside the range. */
  inUse: TableRange[];
}

/** Joins ranges that touch, and sorts them. */
function joined(ranges: TableRange[]): TableRange[] {
  const all: TableRange[] = [];
  for (const range of ranges.toSorted((a, b) => a.firstTable - b.firstTable)) {
    const last = all.at(-1);
    if (!last || range.firstTable > last.lastTable + 1) all.push({ ...range });
    else last.lastTable = Math.max(last.lastTable, range.lastTable);
  }
  return all;
}

const shared = (some: TableRange[], others: TableRange[]): TableRange[] =>
  joined(
    some.flatMap((one) =>
      others.flatMap((other) => {
        const firstTable = Math.max(one.firstTable, other.firstTable);
        const lastTable = Math.min(one.lastTable, other.lastTable);
        return firstTable <= lastTable ? { firstTable, lastTable } : [];
      }),
    ),
  );

const rangesOf = (tables: number[]): TableRange[] =>
  joined(tables.map((table) => ({ firstTable: table, lastTable: table })));

export const takesTables = ({ view }: Tournament): boolean =>
  !isOver(view) && view.settings.mode === 'live';

/** An odd player one-on-one has a Bye, but pods take everybody in. */
const tablesFor = (players: number, tableSize: number): number =>
  tableSize === 2 ? Math.floor(players / 2) : Math.ceil(players / tableSize);

function tablesNeeded({ view, preview, repair }: Tournament): number {
  const paired = preview ?? repair ?? (view.status === 'cut' ? view.rounds.at(-1) : undefined);
  const players = view.participants.filter(({ dropped }) => !dropped).length;
  return Math.max(1, paired?.matches.length ?? tablesFor(players, view.settings.tableSize));
}

function tablesWanted(tournament: Tournament): number {
  const { status, settings, participants } = tournament.view;
  const needed = tablesNeeded(tournament);
  // One spare table seats the latecomers.
  if (status !== 'registration') return needed + 1;
  const expected = Math.max(EXPECTED.players, Math.ceil(participants.length * EXPECTED.growth));
  return Math.max(needed, tablesFor(settings.limit ?? expected, settings.tableSize));
}

const rangeFrom = ({ view }: Tournament, firstTable: number, count: number): TableRange => ({
  firstTable,
  lastTable: freeTables({ ...view.settings, firstTable }, count).at(-1)!,
});

/** Skipped tables are left out, since they are often skipped because a neighbour has them. */
function ownTables(tournament: Tournament): TableRange[] {
  const { firstTable, lastTable, skippedTables } = tournament.view.settings;
  const end = lastTable ?? rangeFrom(tournament, firstTable, tablesNeeded(tournament)).lastTable;
  const gaps = skippedTables.filter((table) => table >= firstTable && table <= end);
  const bounds = [firstTable - 1, ...gaps.toSorted((a, b) => a - b), end + 1];
  return bounds
    .slice(1)
    .map((bound, i) => ({ firstTable: bounds[i]! + 1, lastTable: bound - 1 }))
    .filter((range) => range.firstTable <= range.lastTable);
}

export function asNeighbour(tournament: Tournament, name: string | null): Neighbour {
  const open = roundInPlay(tournament.view)?.matches.filter(({ wins }) => !wins) ?? [];
  return { name, range: ownTables(tournament), inUse: rangesOf(open.map(({ table }) => table)) };
}

/**
 * Returns a range that is large enough and that no neighbour has a part in. An event stays where it
 * is if it fits there, and otherwise takes the lowest gap.
 */
function freeRange(tournament: Tournament, neighbours: Neighbour[]): TableRange {
  const taken = joined(neighbours.flatMap(({ range, inUse }) => [...range, ...inUse]));
  const isFree = (range: TableRange): boolean => shared([range], taken).length === 0;
  const [needed, wanted] = [tablesNeeded(tournament), tablesWanted(tournament)];
  const { firstTable, lastTable } = tournament.view.settings;

  const least = rangeFrom(tournament, firstTable, needed);
  const own = { firstTable, lastTable: lastTable ?? 0 };
  if (own.lastTable >= least.lastTable && isFree(own)) return own;
  const roomy = rangeFrom(tournament, firstTable, wanted);
  if (isFree(roomy)) return roomy;
  // Players who know their corner of the room keep it, even without a spare table.
  if (tournament.view.rounds.length > 0 && isFree(least)) return least;

  const starts = [1, ...taken.map(({ lastTable }) => lastTable + 1)];
  const gaps = starts.filter((start) => start <= LIMITS.firstTable);
  return gaps.map((start) => rangeFrom(tournament, start, wanted)).find(isFree) ?? roomy;
}

function isShort(tournament: Tournament): boolean {
  const { view, preview, repair } = tournament;
  const { firstTable, lastTable } = view.settings;
  if (lastTable === null) return false;
  const paired = preview ? numberPreview(tournament, preview) : repair?.matches;
  if (paired) return tablesOutOfRange(tournament, paired).length > 0;
  return rangeFrom(tournament, firstTable, tablesNeeded(tournament)).lastTable > lastTable;
}

export function checkTablesOf(tournament: Tournament, neighbours: Neighbour[]): TableCheck {
  if (!takesTables(tournament))
    return { needed: 0, isShort: false, overlaps: [], suggestion: null };
  const own = asNeighbour(tournament, null);
  const overlaps = neighbours.flatMap(({ name, range, inUse }): Overlap[] => {
    const lasting = shared(own.range, range);
    const isPassing = lasting.length === 0;
    const tables = isPassing ? shared([...own.range, ...own.inUse], [...range, ...inUse]) : lasting;
    return tables.length > 0 ? [{ name, tables, isPassing }] : [];
  });
  const check = { needed: tablesNeeded(tournament), isShort: isShort(tournament), overlaps };
  const mustMove = check.isShort || overlaps.some(({ isPassing }) => !isPassing);
  return { ...check, suggestion: mustMove ? freeRange(tournament, neighbours) : null };
}

/**
 * Returns the ranges to give out when an event joins a room: to that event, and to those that have
 * had the room to themselves. Events that have started choose first.
 */
export function shareOut(
  tournaments: Tournament[],
  others: Neighbour[],
  newcomer: string | undefined,
): Map<Tournament, TableRange> {
  const playing = tournaments.filter(takesTables);
  const given = new Map<Tournament, TableRange>();
  if (playing.length + others.length < 2) return given;

  const isPending = ({ view }: Tournament): boolean =>
    view.id === newcomer || view.settings.lastTable === null;
  const hasStarted = ({ view }: Tournament): number => Number(view.rounds.length > 0);
  const settled = [
    ...others,
    ...playing.filter((one) => !isPending(one)).map((one) => asNeighbour(one, null)),
  ];
  const pending = playing.filter(isPending).toSorted((a, b) => hasStarted(b) - hasStarted(a));
  for (const tournament of pending) {
    const range = freeRange(tournament, settled);
    given.set(tournament, range);
    settled.push({ ...asNeighbour(tournament, null), range: [range] });
  }
  return given;
}
