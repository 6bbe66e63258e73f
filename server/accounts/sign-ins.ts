import { digest } from '../platform/digest.ts';
import type { Queries } from '../store/connection.ts';
import { randomToken } from '../platform/random-token.ts';
import type { SignedInAccount } from '../tournament/access.ts';

export const SIGN_IN_LIFETIME_MS = 180 * 24 * 3_600_000;

export interface Account extends SignedInAccount {
  admin: boolean;
  wantsPushes: boolean;
}

/** Names a sign-in without being able to act as it. */
export const signInIdOf = digest;

/** Gives the token for the device to keep. */
export async function signIn(sql: Queries, accountId: string): Promise<string> {
  const token = randomToken(32);
  await sql`delete from sign_ins where account_id = ${accountId} and expires_at < now()`;
  await sql`
    insert into sign_ins (token_hash, account_id, expires_at)
    values (${signInIdOf(token)}, ${accountId}, ${new Date(Date.now() + SIGN_IN_LIFETIME_MS)})`;
  return token;
}

export async function signedInAccount(
  sql: Queries,
  signInId: string | null,
): Promise<Account | null> {
  if (signInId === null) return null;
  const [account] = await sql<Account[]>`
    select id, username, locked, admin, wants_pushes as "wantsPushes"
    from sign_ins join accounts on id = account_id
    where token_hash = ${signInId} and expires_at > now()`;
  return account ?? null;
}

export async function signOut(sql: Queries, signInId: string): Promise<void> {
  await sql`delete from sign_ins where token_hash = ${signInId}`;
}

export async function signOutEverywhere(
  sql: Queries,
  accountId: string,
  except = '',
): Promise<void> {
  await sql`delete from sign_ins where account_id = ${accountId} and token_hash <> ${except}`;
}
