// Who writes a Tournament. The epoch in its row decides, whatever any process believes.
import type { Sql } from './connection.ts';

export interface Tenure {
  id: string;
  epoch: number;
}

export async function tenureOf(
  sql: Sql,
  id: string,
): Promise<(Tenure & { justWoken: boolean }) | undefined> {
  const [tenure] = await sql<(Tenure & { justWoken: boolean })[]>`
    select id, epoch, woken_at > now() - interval '2 seconds' as "justWoken"
    from tournaments where id = ${id}`;
  return tenure;
}

/** Makes the caller the one writer. Of several who would follow one tenure, only the first does. */
export async function succeed(sql: Sql, { id, epoch }: Tenure): Promise<Tenure | undefined> {
  const [tenure] = await sql<Tenure[]>`
    update tournaments set epoch = epoch + 1, woken_at = now()
    where id = ${id} and epoch = ${epoch} returning id, epoch`;
  return tenure;
}

/** Lets the next writer follow at once. */
export async function resign(sql: Sql, { id, epoch }: Tenure): Promise<void> {
  await sql`update tournaments set woken_at = '-infinity' where id = ${id} and epoch = ${epoch}`;
}

/** Those of the tenures that another writer has followed. */
export async function endedAmong(sql: Sql, tenures: Tenure[]): Promise<Tenure[]> {
  if (tenures.length === 0) return [];
  return sql<Tenure[]>`
    select mine.* from json_to_recordset(${JSON.stringify(tenures)}::text::json)
      as mine(id text, epoch integer)
    where not exists (select from tournaments where (id, epoch) = (mine.id, mine.epoch))`;
}
