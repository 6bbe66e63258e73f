import type { AccountRef } from '../tournament/stored.ts';
import { nameKey } from '../tournament/view/names.ts';
import { refuse } from '../protocol/refusals.ts';
import type { Queries } from '../store/connection.ts';
import { hashPassword, isPassword } from './passwords.ts';
import { newRecoveryCode } from './recovery.ts';
import type { Verified } from './verified.ts';

export interface Credentials {
  username: string;
  password: string;
}

export async function createAccount(
  sql: Queries,
  { username, password }: Credentials,
): Promise<Verified & { recoveryCode: string }> {
  const passwordHash = await hashPassword(password);
  const recovery = newRecoveryCode();
  const [account] = await sql<AccountRef[]>`
    insert into accounts (username, username_key, password_hash, recovery_code_hash)
    values (${username}, ${nameKey(username)}, ${passwordHash}, ${recovery.hash})
    on conflict (username_key) do nothing
    returning id, username`;
  if (!account) refuse('username-taken', { username });
  return { ...account, passwordHash, recoveryCode: recovery.code };
}

export async function accountWith(
  sql: Queries,
  { username, password }: Credentials,
): Promise<Verified> {
  const [row] = await sql<Verified[]>`
    select id, username, password_hash as "passwordHash" from accounts
    where username_key = ${nameKey(username)}`;
  // Usernames are public, so it gives nothing away that an unknown one is refused sooner.
  if (!row || !(await isPassword(row.passwordHash, password))) refuse('wrong-password');
  return row;
}

/** Returns the Accounts with these usernames, keyed by `nameKey`. Unknown names are left out. */
export async function accountsNamed(
  sql: Queries,
  usernames: string[],
): Promise<Map<string, AccountRef>> {
  if (usernames.length === 0) return new Map();
  const accounts = await sql<AccountRef[]>`
    select id, username from accounts where username_key = any(${usernames.map(nameKey)}::text[])`;
  return new Map(accounts.map((account) => [nameKey(account.username), account]));
}

export const accountNamed = async (sql: Queries, username: string): Promise<AccountRef> =>
  (await accountsNamed(sql, [username])).get(nameKey(username)) ??
  refuse('unknown-account', { username });

export async function setWantsPushes(sql: Queries, id: string, wanted: boolean): Promise<void> {
  await sql`update accounts set wants_pushes = ${wanted} where id = ${id}`;
}
