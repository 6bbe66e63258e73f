import { newTournamentId } from '../platform/tournament-ids.ts';
import { refuse } from '../protocol/refusals.ts';
import { WALL_COLOURS, type PlainClock, type WallColour } from '../protocol/walls.ts';
import type { Queries, Sql } from '../store/connection.ts';
import type { Grant, WallGrant } from '../tournament/access.ts';

export interface Wall {
  id: string;
  /** `maker` is the Account's id. */
  maker: string;
  link: number;
  clocks: PlainClock[];
  /** These are the Tournaments that the maker still organizes, in the order they were added. */
  tournaments: { id: string; colour: WallColour }[];
}

/** A key proves that its bearer was given this link of this Wall. */
export type WallLink = Pick<WallGrant, 'wall' | 'link'>;

/** A locked Account has no Wall. */
const wallsWhere = (sql: Queries, condition: ReturnType<Queries>): Promise<Wall[]> => sql<Wall[]>`
  select walls.id, account_id as maker, link, clocks, coalesce((
    select json_agg(json_build_object('id', tournament_id, 'colour', colour) order by added_at)
    from wall_tournaments join tournament_members member using (tournament_id)
    where wall_id = walls.id and member.account_id = walls.account_id and organizing
  ), '[]') as tournaments
  from walls join accounts on accounts.id = account_id
  where not locked and ${condition}`;

export const wallOf = async (sql: Queries, maker: string): Promise<Wall | undefined> =>
  (await wallsWhere(sql, sql`account_id = ${maker}`))[0];

export const wallBehind = async (
  sql: Queries,
  { wall, link }: WallLink,
): Promise<Wall | undefined> =>
  (await wallsWhere(sql, sql`walls.id = ${wall} and link = ${link}`))[0];

const shows = (wall: Wall, tournamentId: string): boolean =>
  wall.tournaments.some(({ id }) => id === tournamentId);

export async function wallsShowing(sql: Queries, tournamentId: string): Promise<Wall[]> {
  const listing = sql`select wall_id from wall_tournaments where tournament_id = ${tournamentId}`;
  const walls = await wallsWhere(sql, sql`walls.id in (${listing})`);
  return walls.filter((wall) => shows(wall, tournamentId));
}

/** Returns a grant for each of these links whose Wall shows the Tournament now. */
export async function wallGrants(
  sql: Queries,
  tournamentId: string,
  links: WallLink[],
): Promise<WallGrant[]> {
  if (links.length === 0) return [];
  return (await wallsShowing(sql, tournamentId))
    .filter(({ id, link }) => links.some((held) => held.wall === id && held.link === link))
    .map(({ id, link, maker }) => ({ kind: 'wall', wall: id, link, maker }));
}

/** A stream outlives its request, so what a Wall granted then is looked up again. */
export async function renewedGrants(
  sql: Queries,
  tournamentId: string,
  grants: Grant[],
): Promise<Grant[]> {
  const ofWalls = grants.filter((grant) => grant.kind === 'wall');
  const others = grants.filter((grant) => grant.kind !== 'wall');
  return [...others, ...(await wallGrants(sql, tournamentId, ofWalls))];
}

/** Makes the Wall if there is none, and lets one change of it run at a time. */
const changing = (
  sql: Sql,
  maker: string,
  change: (transaction: Queries, wall: Wall) => Promise<unknown>,
): Promise<unknown> =>
  sql.begin(async (transaction) => {
    await transaction`
      insert into walls (id, account_id) values (${newTournamentId()}, ${maker})
      on conflict (account_id) do update set link = walls.link`;
    await change(transaction, (await wallOf(transaction, maker)) ?? refuse('account-locked'));
  });

export function freeColour({ tournaments, clocks }: Wall): WallColour {
  const used = new Set([...tournaments, ...clocks].map(({ colour }) => colour));
  const colour = WALL_COLOURS.find((one) => !used.has(one));
  return colour ?? refuse('wall-is-full', { limit: WALL_COLOURS.length });
}

export const putOnWall = (sql: Sql, maker: string, tournamentId: string): Promise<unknown> =>
  changing(sql, maker, async (transaction, wall) => {
    if (shows(wall, tournamentId)) return;
    const colour = freeColour(wall);
    // What the maker no longer organizes must not come back to a Wall that has filled up since.
    await transaction`
      delete from wall_tournaments
      where wall_id = ${wall.id} and tournament_id <> all(${wall.tournaments.map(({ id }) => id)}::text[])`;
    await transaction`
      insert into wall_tournaments (wall_id, tournament_id, colour, added_at)
      values (${wall.id}, ${tournamentId}, ${colour}, clock_timestamp())`;
  });

/** Tells whether the Tournament was on the Wall. */
export async function takeOffWall(
  sql: Queries,
  maker: string,
  tournamentId: string,
): Promise<boolean> {
  const { count } = await sql`
    delete from wall_tournaments using walls
    where wall_id = walls.id and account_id = ${maker} and tournament_id = ${tournamentId}`;
  return count > 0;
}

export const replaceWallLink = (sql: Queries, maker: string): Promise<unknown> =>
  sql`update walls set link = link + 1 where account_id = ${maker}`;

export const changeClocks = (
  sql: Sql,
  maker: string,
  change: (wall: Wall) => PlainClock[],
): Promise<unknown> =>
  changing(sql, maker, (transaction, wall) => {
    const clocks = JSON.stringify(change(wall));
    return transaction`update walls set clocks = ${clocks}::text::jsonb where id = ${wall.id}`;
  });
