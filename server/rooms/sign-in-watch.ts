import { repeat, type Job } from '../platform/jobs.ts';
import type { Sql } from '../store/connection.ts';
import type { TournamentRoom } from './room.ts';

const LOOK_EVERY_MS = 5_000;

async function lookAt(sql: Sql, rooms: TournamentRoom[]): Promise<void> {
  const signInIds = rooms.flatMap((room) => room.signInIds);
  if (signInIds.length === 0) return;
  const rows = await sql<{ id: string }[]>`
    select token_hash as id from sign_ins join accounts on accounts.id = account_id
    where token_hash = any(${signInIds}::text[]) and expires_at > now() and not locked`;
  const good = new Set(rows.map(({ id }) => id));
  const ended = new Set(signInIds.filter((id) => !good.has(id)));
  await Promise.all(
    rooms.map((room) => room.checkCallers(({ signInId }) => ended.has(signInId ?? ''))),
  );
}

/** The notice of a sign-out or a Lock at another process can be lost, as while Redis is away. */
export const watchSignIns = (sql: Sql, rooms: () => TournamentRoom[]): Job =>
  repeat('checking sign-ins', LOOK_EVERY_MS, () => lookAt(sql, rooms()));
