// This file reads the events that share a room, and gives each of them its tables.
import pLimit from 'p-limit';
import { Refused } from '../protocol/refusals.ts';
import type { Settings } from '../protocol/settings.ts';
import type { TableCheck, WallSetup } from '../protocol/walls.ts';
import { accessOf, type Actor } from '../tournament/access.ts';
import type { Tournament } from '../tournament/state.ts';
import {
  asNeighbour,
  checkTablesOf,
  shareOut,
  takesTables,
  type Neighbour,
} from '../venues/table-plan.ts';
import { wallOf, wallsShowing, type Wall } from '../venues/walls.ts';
import type { Services } from './services.ts';
import { wallPath } from './wall-keys.ts';

/** Two events that join at once must not both be given the same free tables. */
const oneAtATime = pLimit(1);

async function tournamentsOn({ rooms }: Services, walls: Wall[]): Promise<Tournament[]> {
  const ids = new Set(walls.flatMap(({ tournaments }) => tournaments.map(({ id }) => id)));
  const read = await Promise.all([...ids].map((id) => rooms.read(id)));
  return read.filter((tournament): tournament is Tournament => tournament?.deleted === false);
}

const clocksAsNeighbours = ({ clocks }: Wall, isNamed: boolean): Neighbour[] =>
  clocks.flatMap(({ name, tables }) =>
    tables ? { name: isNamed ? name : null, range: [tables], inUse: [] } : [],
  );

/** Checks a Tournament's tables against those of all events that share any Wall with it. */
export async function checkRoom(
  services: Services,
  tournament: Tournament,
  actor: Actor,
): Promise<{ isOnWall: boolean; tables: TableCheck }> {
  const { id } = tournament.view;
  const walls = await wallsShowing(services.sql, id);
  const others = (await tournamentsOn(services, walls))
    .filter((other) => other.view.id !== id && takesTables(other))
    .map((other) => {
      // The caller's keys are for their own Tournament, and open no other.
      const { mayView } = accessOf(other, { ...actor, grants: [] });
      return asNeighbour(other, mayView ? other.view.settings.name : null);
    });
  const clocks = walls.flatMap((wall) =>
    clocksAsNeighbours(wall, wall.maker === actor.account?.id),
  );
  return { isOnWall: walls.length > 0, tables: checkTablesOf(tournament, [...others, ...clocks]) };
}

export async function wallSetupOf(
  services: Services,
  account: NonNullable<Actor['account']>,
): Promise<WallSetup> {
  const wall = await wallOf(services.sql, account.id);
  if (!wall) return { path: null, tournaments: [], clocks: [], now: Date.now() };
  const tournaments = [];
  for (const tournament of await tournamentsOn(services, [wall])) {
    const { id, status, settings } = tournament.view;
    const { name, firstTable, lastTable } = settings;
    const { colour } = wall.tournaments.find((one) => one.id === id)!;
    const { tables } = await checkRoom(services, tournament, { account, grants: [] });
    tournaments.push({ id, name, colour, status, firstTable, lastTable, ...tables });
  }
  return { path: wallPath(services.keys, wall), tournaments, clocks: wall.clocks, now: Date.now() };
}

async function setRange(
  { rooms }: Services,
  { view }: Tournament,
  actor: Actor,
  range: Partial<Pick<Settings, 'firstTable' | 'lastTable'>>,
): Promise<void> {
  const { firstTable = view.settings.firstTable, lastTable } = range;
  if (firstTable === view.settings.firstTable && lastTable === view.settings.lastTable) return;
  const command = { type: 'updateSettings', settings: range } as const;
  const answer = await rooms.submit(view.id, { command, actor });
  if ('refusal' in answer) throw new Refused(answer.refusal);
}

/** Gives a range to the newcomer, and to each event on the maker's Wall that has none. */
export const shareTables = (services: Services, maker: Actor, newcomer?: string): Promise<void> =>
  oneAtATime(async () => {
    const wall = await wallOf(services.sql, maker.account!.id);
    if (!wall) return;
    const tournaments = await tournamentsOn(services, [wall]);
    for (const [one, range] of shareOut(tournaments, clocksAsNeighbours(wall, false), newcomer)) {
      await setRange(services, one, maker, range);
    }
  });

/** An event that is on no Wall any more may grow as it likes again. */
export async function releaseTables(services: Services, id: string, actor: Actor): Promise<void> {
  const tournament = await services.rooms.read(id);
  if (!tournament || !takesTables(tournament) || !accessOf(tournament, actor).organizer) return;
  if ((await wallsShowing(services.sql, id)).length > 0) return;
  await setRange(services, tournament, actor, { lastTable: null });
}
