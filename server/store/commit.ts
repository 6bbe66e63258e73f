import type { Founding, Tournament } from '../tournament/state.ts';
import { newTournament } from '../tournament/state.ts';
import type { Sql } from './connection.ts';
import { saveMembers, summaryOf } from './listings.ts';
import { appendToLog, type LogEntry } from './log.ts';

export interface Commit {
  before: Tournament;
  after: Tournament;
  entries: LogEntry[];
}

export async function foundTournament(sql: Sql, founding: Founding, at: number): Promise<void> {
  const tournament = newTournament(founding);
  const { id, version } = tournament.view;
  const sender = { accountId: founding.owner.id };
  await sql.begin(async (transaction) => {
    await transaction`
      insert into tournaments (id, version, summary)
      values (${id}, ${version}, ${JSON.stringify(summaryOf(tournament))}::text::jsonb)`;
    await appendToLog(transaction, id, [
      { version, at, sender, events: [{ type: 'tournamentCreated', ...founding }] },
    ]);
    await saveMembers(transaction, undefined, tournament);
  });
}

/** Makes the caller the one writer. Undefined if there is no such Tournament. */
export async function takeEpoch(sql: Sql, id: string): Promise<number | undefined> {
  const [row] = await sql<{ epoch: number }[]>`
    update tournaments set epoch = epoch + 1 where id = ${id} returning epoch`;
  return row?.epoch;
}

/** False, with nothing written, if another writer has taken over. */
export async function commit(
  sql: Sql,
  epoch: number,
  { before, after, entries }: Commit,
): Promise<boolean> {
  const { id, version } = after.view;
  return sql.begin(async (transaction) => {
    const { count } = await transaction`
      update tournaments
      set version = ${version}, summary = ${JSON.stringify(summaryOf(after))}::text::jsonb
      where id = ${id} and epoch = ${epoch} and version = ${before.view.version}`;
    if (count === 0) return false;

    if (after.deleted) {
      await transaction`delete from tournaments where id = ${id}`;
    } else {
      await appendToLog(transaction, id, entries);
      await saveMembers(transaction, before, after);
    }
    return true;
  });
}
