import type { Fragment } from 'postgres';
import { rulesNamed, wordsBeyondFormat } from '../../engine/index.ts';
import type { Listing, MyTournament, Profile, TournamentSummary } from '../protocol/answers.ts';
import { nameKey, searchKey, wordsIn } from '../tournament/view/names.ts';
import { refuse } from '../protocol/refusals.ts';
import type { Queries } from './connection.ts';
import { PAGE_SIZE, pageOf } from './paging.ts';

interface Listed {
  summary: TournamentSummary;
  listedAt: Date;
}

/** A page's `after` says where the last page ended. It stays right when rows come and go. */
export const CURSOR = /^(-\d{1,13}|\d{1,14})_\w{1,20}$/;

const cursorOf = ({ summary, listedAt }: Listed): string => `${listedAt.getTime()}_${summary.id}`;

/** Returns the SQL that follows a query's conditions to select one page in order. */
function onePage(sql: Queries, order: 'earliest' | 'latest', after?: string): Fragment {
  const [ms, id = ''] = after?.split('_') ?? [];
  const [beyond, direction] = order === 'earliest' ? [sql`>`, sql`asc`] : [sql`<`, sql`desc`];
  return sql`
    ${ms ? sql`and (listed_at, id) ${beyond} (${new Date(Number(ms))}::timestamptz, ${id})` : sql``}
    order by listed_at ${direction}, id ${direction} limit ${PAGE_SIZE + 1}`;
}

/** Text with no letter or digit is looked for as it is. */
const wordsOf = (text: string): string[] => wordsIn(text) ?? [searchKey(text)];

const holds = (sql: Queries, column: 'name_key' | 'format_key', words: string[]): Fragment =>
  [...new Set(words)].reduce(
    (others, word) => sql`${others} and strpos(${sql(column)}, ${word}) > 0`,
    sql`true`,
  );

/** "Commander" finds "EDH" but not "Duel Commander". Other formats are found by their words. */
function isOfFormat(sql: Queries, text: string): Fragment {
  const { format } = rulesNamed(text);
  const byWords = holds(sql, 'format_key', wordsOf(text));
  if (!format) return byWords;
  const beyond = holds(sql, 'format_key', wordsBeyondFormat(text));
  // Written with "or", the planner expects few rows and sorts the whole table for them.
  return sql`case when format_id is null then ${byWords} else format_id = ${format} and ${beyond} end`;
}

export interface Search {
  when: 'upcoming' | 'past';
  name?: string;
  format?: string;
  location?: string;
  after?: string;
}

export async function publicTournaments(
  sql: Queries,
  { when, name, format, location, after }: Search,
): Promise<Listing<TournamentSummary>> {
  const upcoming = when === 'upcoming';
  const rows = await sql<Listed[]>`
    select summary, listed_at as "listedAt" from tournaments
    where public and upcoming_until ${upcoming ? sql`>` : sql`<=`} now()
    ${name ? sql`and ${holds(sql, 'name_key', wordsOf(name))}` : sql``}
    ${format ? sql`and ${isOfFormat(sql, format)}` : sql``}
    ${location ? sql`and strpos(location_key, ${searchKey(location)}) > 0` : sql``}
    ${onePage(sql, upcoming ? 'earliest' : 'latest', after)}`;
  return pageOf(rows, cursorOf, ({ summary }) => summary);
}

export async function profileOf(sql: Queries, username: string, after?: string): Promise<Profile> {
  const [account] = await sql<{ id: string; username: string; since: Date }[]>`
    select id, username, created_at as since from accounts where username_key = ${nameKey(username)}`;
  if (!account) refuse('not-found');
  const rows = await sql<(Listed & { owning: boolean; playing: boolean })[]>`
    select summary, listed_at as "listedAt", owning, playing and not incognito as playing
    from tournament_members join tournaments on id = tournament_id
    where account_id = ${account.id} and public and (owning or playing and not incognito)
    ${onePage(sql, 'latest', after)}`;
  return {
    username: account.username,
    since: account.since.toISOString(),
    ...pageOf(rows, cursorOf, ({ summary, owning, playing }) => ({ ...summary, owning, playing })),
  };
}

/** Returns an Account's Tournaments, newest first. Without a limit it returns all of them. */
export async function tournamentsOf(
  sql: Queries,
  accountId: string,
  limit: number | null,
): Promise<MyTournament[]> {
  const rows = await sql<(Omit<MyTournament, keyof TournamentSummary> & Listed)[]>`
    select summary, organizing, judging, playing, waiting, handover_offered as "handoverOffered"
    from tournament_members join tournaments on id = tournament_id
    where account_id = ${accountId}
    order by created_at desc limit ${limit}`;
  return rows.map(({ summary, ...ties }) => ({ ...summary, ...ties }));
}
