// There are no mails: a forgotten password takes the recovery code, or a link from an Admin.
import { digest } from '../platform/digest.ts';
import type { AccountRef } from '../tournament/stored.ts';
import { nameKey } from '../tournament/view/names.ts';
import { refuse } from '../protocol/refusals.ts';
import { readableCode } from '../platform/readable-code.ts';
import type { Queries, Sql } from '../store/connection.ts';
import { randomToken } from '../platform/random-token.ts';
import { hashPassword } from './passwords.ts';
import { signOutEverywhere } from './sign-ins.ts';
import type { Verified } from './verified.ts';

const LINK_LIFETIME_MS = 24 * 3_600_000;

const hashOfCode = (code: string): string => digest(code.toLowerCase().replace(/[^a-z\d]/g, ''));

export function newRecoveryCode(): { code: string; hash: string } {
  const code = Array.from({ length: 5 }, () => readableCode(4).toUpperCase()).join('-');
  return { code, hash: hashOfCode(code) };
}

export async function replaceRecoveryCode(sql: Queries, accountId: string): Promise<string> {
  const { code, hash } = newRecoveryCode();
  await sql`update accounts set recovery_code_hash = ${hash} where id = ${accountId}`;
  return code;
}

/**
 * Makes a link and returns its token. Without an Account, it is the link that makes the first
 * Admin.
 */
export async function oneTimeLink(sql: Queries, accountId: string | null): Promise<string> {
  const token = randomToken(24);
  await sql`delete from one_time_links where expires_at < now() or account_id = ${accountId}`;
  await sql`
    insert into one_time_links (token_hash, account_id, expires_at)
    values (${digest(token)}, ${accountId}, ${new Date(Date.now() + LINK_LIFETIME_MS)})`;
  return token;
}

/** Whoever knew the old password is signed out, and any link to set one is void. */
export async function setPassword(
  sql: Queries,
  accountId: string,
  passwordHash: string,
  keptSignIn?: string,
): Promise<void> {
  await sql`update accounts set password_hash = ${passwordHash} where id = ${accountId}`;
  await sql`delete from one_time_links where account_id = ${accountId}`;
  await signOutEverywhere(sql, accountId, keptSignIn);
}

export type Proof = { username: string; code: string } | { token: string };

async function provenAccount(sql: Queries, proof: Proof): Promise<AccountRef> {
  if ('token' in proof) {
    const [account] = await sql<AccountRef[]>`
      delete from one_time_links using accounts
      where id = account_id and token_hash = ${digest(proof.token)} and expires_at > now()
      returning id, username`;
    return account ?? refuse('link-expired');
  }
  const [account] = await sql<AccountRef[]>`
    select id, username from accounts
    where username_key = ${nameKey(proof.username)} and recovery_code_hash = ${hashOfCode(proof.code)}
    for update`;
  return account ?? refuse('wrong-recovery-code');
}

/** Either proof works once; a new recovery code takes the place of the old. */
export async function recover(
  sql: Sql,
  proof: Proof,
  password: string,
): Promise<Verified & { recoveryCode: string }> {
  const passwordHash = await hashPassword(password);
  return sql.begin(async (transaction) => {
    const account = await provenAccount(transaction, proof);
    await setPassword(transaction, account.id, passwordHash);
    return {
      ...account,
      passwordHash,
      recoveryCode: await replaceRecoveryCode(transaction, account.id),
    };
  });
}
