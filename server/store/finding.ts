import type postgres from 'postgres';
import type { Listing, MyTournament, Profile, TournamentSummary } from '../protocol/answers.ts';
import { nameKey, searchKey } from '../protocol/names.ts';
import { refuse } from '../protocol/refusals.ts';
import type { Queries } from './connection.ts';
import { PAGE_SIZE, pageOf } from './paging.ts';

type Fragment = postgres.PendingQuery<postgres.Row[]>;

interface Listed {
  summary: TournamentSummary;
  listedAt: Date;
}

/** The `after` of a page: where the last one ended. It stays right when rows come and go. */
export const CURSOR = /^(-\d{1,13}|\d{1,14})_\w{1,20}$/;

const cursorOf = ({ summary, listedAt }: Listed): string => `${listedAt.getTime()}_${summary.id}`;

/** The end of a query's conditions, and its order. */
function onePage(sql: Queries, order: 'earliest' | 'latest', after?: string): Fragment {
  const [ms, id = ''] = after?.split('_') ?? [];
  const [beyond, direction] = order === 'earliest' ? [sql`>`, sql`asc`] : [sql`<`, sql`desc`];
  return sql`
    ${ms ? sql`and (listed_at, id) ${beyond} (${new Date(Number(ms))}::timestamptz, ${id})` : sql``}
    order by listed_at ${direction}, id ${direction} limit ${PAGE_SIZE + 1}`;
}

export interface Search {
  when: 'upcoming' | 'past';
  format?: string;
  location?: string;
  after?: string;
}

export async function publicTournaments(
  sql: Queries,
  { when, format, location, after }: Search,
): Promise<Listing<TournamentSummary>> {
  const upcoming = when === 'upcoming';
  const rows = await sql<Listed[]>`
    select summary, listed_at as "listedAt" from tournaments
    where public and upcoming_until ${upcoming ? sql`>` : sql`<=`} now()
    ${format ? sql`and format_key = ${searchKey(format)}` : sql``}
    ${location ? sql`and strpos(location_key, ${searchKey(location)}) > 0` : sql``}
    ${onePage(sql, upcoming ? 'earliest' : 'latest', after)}`;
  return pageOf(rows, cursorOf, ({ summary }) => summary);
}

export async function profileOf(sql: Queries, username: string, after?: string): Promise<Profile> {
  const [account] = await sql<{ id: string; username: string; since: Date }[]>`
    select id, username, created_at as since from accounts where username_key = ${nameKey(username)}`;
  if (!account) refuse('not-found');
  const rows = await sql<(Listed & { owning: boolean; playing: boolean })[]>`
    select summary, listed_at as "listedAt", owning, playing
    from tournament_members join tournaments on id = tournament_id
    where account_id = ${account.id} and public and (owning or playing)
    ${onePage(sql, 'latest', after)}`;
  return {
    username: account.username,
    since: account.since.toISOString(),
    ...pageOf(rows, cursorOf, ({ summary, owning, playing }) => ({ ...summary, owning, playing })),
  };
}

/** Newest first; all of them without a limit. */
export async function tournamentsOf(
  sql: Queries,
  accountId: string,
  limit: number | null,
): Promise<MyTournament[]> {
  const rows = await sql<(Omit<MyTournament, keyof TournamentSummary> & Listed)[]>`
    select summary, organizing, judging, playing, handover_offered as "handoverOffered"
    from tournament_members join tournaments on id = tournament_id
    where account_id = ${accountId}
    order by created_at desc limit ${limit}`;
  return rows.map(({ summary, ...ties }) => ({ ...summary, ...ties }));
}
