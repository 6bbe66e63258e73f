import { randomBytes } from 'node:crypto';
import type { Sql } from './connection.ts';

export const randomToken = (bytes: number): string => randomBytes(bytes).toString('base64url');

/** The installation's secret of this name. The first process to ask for it makes it. */
export async function secret(
  sql: Sql,
  name: string,
  make = () => randomToken(32),
): Promise<string> {
  const [{ value }] = await sql<[{ value: string }]>`
    insert into secrets (name, value) values (${name}, ${make()})
    on conflict (name) do update set name = excluded.name
    returning value`;
  return value;
}
