import type { AccountRef } from '../tournament/stored.ts';
import { refuse } from '../protocol/refusals.ts';
import type { Queries, Sql } from '../store/connection.ts';

/** `Verified` is an Account with the hash of the password that the sender has proved to know. */
export interface Verified extends AccountRef {
  passwordHash: string;
}

/**
 * A password can be replaced while it is being checked. The old one must then allow nothing more.
 */
export async function whileVerified<Value>(
  sql: Sql,
  { id, passwordHash }: Verified,
  write: (transaction: Queries) => Promise<Value>,
): Promise<Value> {
  const { value } = await sql.begin(async (transaction) => {
    const { count } = await transaction`
      select from accounts where id = ${id} and password_hash = ${passwordHash} for no key update`;
    if (count === 0) refuse('wrong-password');
    return { value: await write(transaction) };
  });
  return value;
}
