// A large import in one transaction would keep every room from the embedded database for seconds.
// So it is stored in steps under version 0, where nobody can find it, and the last step shows it.
import { keepImportedDecks } from '../decks/registered.ts';
import { repeat, type Job } from '../jobs.ts';
import type { Founding, TournamentEvent } from '../protocol/events.ts';
import { newTournament } from '../tournament/state.ts';
import type { Queries, Sql } from './connection.ts';
import { saveMembers, type rowOfNew } from './listings.ts';
import { appendToLog } from './log.ts';
import { savePackedState } from './snapshots.ts';

const UNFINISHED = 0;
const HOUR_MS = 3_600_000;

/** A checked Tournament, of which a file holds each entry's events as JSON, and then the snapshot. */
export interface Packed {
  founding: Founding;
  row: ReturnType<typeof rowOfNew>;
  entryBytes: number[];
  snapshotBytes: number;
}

export async function storeHidden(
  sql: Sql,
  { founding: { id, owner }, row, entryBytes, snapshotBytes }: Packed,
  read: (bytes: number) => Promise<Buffer>,
): Promise<void> {
  const [sender, at] = [{ accountId: owner.id }, Date.now()];
  await sql`insert into tournaments ${sql({ ...row, version: UNFINISHED })}`;
  for (const [i, bytes] of entryBytes.entries()) {
    const events: TournamentEvent[] = JSON.parse((await read(bytes)).toString());
    await appendToLog(sql, id, [{ version: i + 1, at, sender, events }]);
    for (const event of events) {
      if (event.type === 'decksImported') await keepImportedDecks(sql, id, event);
    }
  }
  await savePackedState(sql, { id, version: entryBytes.length }, await read(snapshotBytes));
}

/** In one transaction for all of a file, or a retry would double those that were shown. */
export async function reveal(transaction: Queries, all: Packed[]): Promise<void> {
  for (const { founding, entryBytes } of all) {
    await transaction`update tournaments set version = ${entryBytes.length} where id = ${founding.id}`;
    // Everybody in it is a Guest, so its Owner is its only member.
    await saveMembers(transaction, undefined, newTournament(founding));
  }
}

/** What a crash or an outage has cut short. */
export const removeUnfinishedImports = (sql: Sql): Job =>
  repeat(
    'removing unfinished imports',
    HOUR_MS,
    () => sql`
      delete from tournaments
      where version = ${UNFINISHED} and created_at < now() - interval '1 hour'`,
  );
