import { hash, verify } from '@node-rs/argon2';
import { nameKey } from '../protocol/names.ts';
import { refuse } from '../protocol/refusals.ts';
import type { Queries } from '../store/connection.ts';
import type { AccountRef } from '../tournament/state.ts';

export interface Credentials {
  username: string;
  password: string;
}

// Argon2id at the cost that OWASP recommends.
const COST = { memoryCost: 19 * 1024, timeCost: 2, parallelism: 1 };

// Keyboards differ in how they encode the same accented letter.
const canonical = (password: string): string => password.normalize('NFKC');

export async function createAccount(
  sql: Queries,
  { username, password }: Credentials,
): Promise<AccountRef> {
  const passwordHash = await hash(canonical(password), COST);
  const [account] = await sql<AccountRef[]>`
    insert into accounts (username, username_key, password_hash)
    values (${username}, ${nameKey(username)}, ${passwordHash})
    on conflict (username_key) do nothing
    returning id, username`;
  return account ?? refuse('username-taken', { username });
}

export async function accountWith(
  sql: Queries,
  { username, password }: Credentials,
): Promise<AccountRef> {
  const [row] = await sql<(AccountRef & { passwordHash: string })[]>`
    select id, username, password_hash as "passwordHash" from accounts
    where username_key = ${nameKey(username)}`;
  // Usernames are public, so it gives nothing away that an unknown one is refused sooner.
  if (!row || !(await verify(row.passwordHash, canonical(password)))) refuse('wrong-password');
  return { id: row.id, username: row.username };
}

/** By `nameKey`. A name that is no Account's is left out. */
export async function accountsNamed(
  sql: Queries,
  usernames: string[],
): Promise<Map<string, AccountRef>> {
  if (usernames.length === 0) return new Map();
  const accounts = await sql<AccountRef[]>`
    select id, username from accounts where username_key = any(${usernames.map(nameKey)}::text[])`;
  return new Map(accounts.map((account) => [nameKey(account.username), account]));
}
