import { oneTimeLink } from './recovery.ts';
import { SIGN_IN_LIFETIME_MS } from './sign-ins.ts';
import { digest } from '../platform/digest.ts';
import type { Listing, ManagedAccount } from '../protocol/answers.ts';
import { nameKey } from '../tournament/view/names.ts';
import { refuse } from '../protocol/refusals.ts';
import type { Queries, Sql } from '../store/connection.ts';
import { PAGE_SIZE, pageOf } from '../store/paging.ts';

export const adminPath = async (sql: Queries): Promise<string> =>
  `/admin/claim?token=${await oneTimeLink(sql, null)}`;

/** Signing up first proves nothing on a network; reading the server's output does. */
export async function firstAdminPath(sql: Queries): Promise<string | undefined> {
  const { count } = await sql`select from accounts where admin and not locked limit 1`;
  return count > 0 ? undefined : adminPath(sql);
}

/** Carries a sign-in over into a restored database. Returns false if its Account is no Admin there. */
export async function signInAgainAsAdmin(
  sql: Queries,
  { id, signInId }: { id: string; signInId: string },
): Promise<boolean> {
  const { count } = await sql`select from accounts where id = ${id} and admin and not locked`;
  if (count === 0) return false;
  await sql`
    insert into sign_ins (token_hash, account_id, expires_at)
    values (${signInId}, ${id}, ${new Date(Date.now() + SIGN_IN_LIFETIME_MS)})
    on conflict do nothing`;
  return true;
}

export async function claimAdmin(sql: Sql, accountId: string, token: string): Promise<void> {
  await sql.begin(async (transaction) => {
    // Each start without an Admin printed a link. Using one ends them all.
    const links = await transaction<{ fits: boolean }[]>`
      delete from one_time_links where account_id is null
      returning token_hash = ${digest(token)} and expires_at > now() as fits`;
    if (!links.some(({ fits }) => fits)) refuse('link-expired');
    await transaction`update accounts set admin = true where id = ${accountId}`;
  });
}

export async function managedAccounts(
  sql: Queries,
  { search = '', after = '' }: { search?: string; after?: string },
): Promise<Listing<ManagedAccount>> {
  const rows = await sql<(Omit<ManagedAccount, 'since'> & { since: Date })[]>`
    select username, locked, admin, created_at as since from accounts
    where username_key > ${after} and strpos(username_key, ${nameKey(search)}) > 0
    order by username_key limit ${PAGE_SIZE + 1}`;
  return pageOf(
    rows,
    ({ username }) => nameKey(username),
    (row) => ({ ...row, since: row.since.toISOString() }),
  );
}

export async function manageAccount(
  sql: Queries,
  id: string,
  { locked, admin }: { locked?: boolean; admin?: boolean },
): Promise<void> {
  await sql`
    update accounts
    set locked = coalesce(${locked ?? null}, locked), admin = coalesce(${admin ?? null}, admin)
    where id = ${id}`;
}

export async function accountsAreOpen(sql: Queries): Promise<boolean> {
  const [{ open }] = await sql<[{ open: boolean }]>`select accounts_open as open from installation`;
  return open;
}

export async function hasOtherAdmin(sql: Queries, id: string): Promise<boolean> {
  const { count } = await sql`
    select from accounts where admin and not locked and id <> ${id} limit 1`;
  return count > 0;
}

/** The link that a start without an Admin prints is of no use where nobody can make an Account. */
export async function requireWayToAdmin(sql: Queries, leavingId: string): Promise<void> {
  if (!(await accountsAreOpen(sql)) && !(await hasOtherAdmin(sql, leavingId))) refuse('last-admin');
}

export async function setAccountsOpen(sql: Queries, open: boolean): Promise<void> {
  await sql`update installation set accounts_open = ${open}`;
}
