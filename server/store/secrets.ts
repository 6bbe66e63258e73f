import { randomToken } from '../platform/random-token.ts';
import type { Sql } from './connection.ts';

/** Returns the installation's secret of this name. The first process to ask for it makes it. */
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
