// A lease says who writes a Tournament. The epoch in its row decides, whatever any process
// believes.
import type { Sql } from './connection.ts';

export interface Lease {
  id: string;
  epoch: number;
}

export async function leaseOf(
  sql: Sql,
  id: string,
): Promise<(Lease & { justWoken: boolean }) | undefined> {
  const [lease] = await sql<(Lease & { justWoken: boolean })[]>`
    select id, epoch, woken_at > now() - interval '2 seconds' as "justWoken"
    from tournaments where id = ${id}`;
  return lease;
}

/** Makes the caller the one writer. Of several who would follow one lease, only the first does. */
export async function acquire(sql: Sql, { id, epoch }: Lease): Promise<Lease | undefined> {
  const [lease] = await sql<Lease[]>`
    update tournaments set epoch = epoch + 1, woken_at = now()
    where id = ${id} and epoch = ${epoch} returning id, epoch`;
  return lease;
}

/** Lets the next writer follow at once. */
export async function release(sql: Sql, { id, epoch }: Lease): Promise<void> {
  await sql`update tournaments set woken_at = '-infinity' where id = ${id} and epoch = ${epoch}`;
}

/** Returns the leases that another writer has superseded. */
export async function supersededAmong(sql: Sql, leases: Lease[]): Promise<Lease[]> {
  if (leases.length === 0) return [];
  return sql<Lease[]>`
    select mine.* from json_to_recordset(${JSON.stringify(leases)}::text::json)
      as mine(id text, epoch integer)
    where not exists (select from tournaments where (id, epoch) = (mine.id, mine.epoch))`;
}
