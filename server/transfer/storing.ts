// A large import in one transaction would keep every room from the embedded database for seconds.
// So it is stored in steps under version 0, where nobody can find it, and the last step shows it.
import { keepImportedDecks } from '../decks/registered.ts';
import { repeat, type Job } from '../platform/jobs.ts';
import type { Creation } from '../tournament/phases/events.ts';
import type { TournamentEvent } from '../tournament/events.ts';
import { newTournament } from '../tournament/state.ts';
import type { Queries, Sql } from '../store/connection.ts';
import { saveMembers, type rowOfNew } from '../store/listings.ts';
import { appendToLog } from '../store/event-log.ts';
import { savePackedState } from '../store/snapshots.ts';

const UNFINISHED = 0;
const HOUR_MS = 3_600_000;

/**
 * `Packed` describes a checked Tournament. A file holds each of its entries' events as JSON, and
 * then its snapshot.
 */
export interface Packed {
  creation: Creation;
  row: ReturnType<typeof rowOfNew>;
  entryBytes: number[];
  snapshotBytes: number;
}

export async function storeHidden(
  sql: Sql,
  { creation: { id, owner, settings }, row, entryBytes, snapshotBytes }: Packed,
  read: (bytes: number) => Promise<Buffer>,
): Promise<void> {
  const [sender, at] = [{ accountId: owner.id }, Date.now()];
  await sql`insert into tournaments ${sql({ ...row, version: UNFINISHED })}`;
  for (const [i, bytes] of entryBytes.entries()) {
    const events: TournamentEvent[] = JSON.parse((await read(bytes)).toString());
    await appendToLog(sql, id, [{ version: i + 1, at, sender, events }]);
    for (const event of events) {
      if (event.type === 'decksImported') await keepImportedDecks(sql, id, settings.game, event);
    }
  }
  await savePackedState(sql, { id, version: entryBytes.length }, await read(snapshotBytes));
}

/**
 * All Tournaments of a file are revealed in one transaction, or a retry would double those that
 * were shown.
 */
export async function reveal(transaction: Queries, all: Packed[]): Promise<void> {
  for (const { creation, entryBytes } of all) {
    await transaction`update tournaments set version = ${entryBytes.length} where id = ${creation.id}`;
    // Every imported Participant is a Guest, so the Owner is the Tournament's only member.
    await saveMembers(transaction, undefined, newTournament(creation));
  }
}

/** Removes the imports that a crash or an outage has cut short. */
export const removeUnfinishedImports = (sql: Sql): Job =>
  repeat(
    'removing unfinished imports',
    HOUR_MS,
    () => sql`
      delete from tournaments
      where version = ${UNFINISHED} and created_at < now() - interval '1 hour'`,
  );
