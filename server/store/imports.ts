// A large import in one transaction would keep every room from the embedded database for seconds.
// So it is stored in steps under version 0, where nobody can find it, and the last step shows it.
import { keepRegisteredDecks } from '../decks/registered.ts';
import { repeat, type Job } from '../jobs.ts';
import type { TournamentEvent } from '../protocol/events.ts';
import { atVersion } from '../tournament/apply/index.ts';
import type { Tournament } from '../tournament/state.ts';
import type { Past } from '../transfer/history.ts';
import type { Queries, Sql } from './connection.ts';
import { rowOfNew, saveMembers } from './listings.ts';
import { appendToLog } from './log.ts';
import { saveSnapshot } from './snapshots.ts';

const UNFINISHED = 0;
const HOUR_MS = 3_600_000;

/** Each of the large events begins an entry of its own. */
function inEntries(events: TournamentEvent[]): TournamentEvent[][] {
  const entries: TournamentEvent[][] = [[]];
  for (const event of events) {
    if (event.type === 'roundStarted' || event.type === 'decksImported') entries.push([]);
    entries.at(-1)?.push(event);
  }
  return entries;
}

export async function storeHidden(sql: Sql, past: Past, at: number): Promise<Tournament> {
  const { founding, history } = past;
  const { id } = founding;
  const sender = { accountId: founding.owner.id };
  const entries = inEntries([{ type: 'tournamentCreated', ...founding }, ...history]).map(
    (events, i) => ({ version: i + 1, at, sender, events }),
  );
  const tournament = atVersion(past.tournament, entries.length);

  await sql`insert into tournaments ${sql({ ...rowOfNew(tournament, at), version: UNFINISHED })}`;
  for (const entry of entries) {
    await appendToLog(sql, id, [entry]);
    await keepRegisteredDecks(sql, { before: tournament, after: tournament, entries: [entry] });
  }
  await saveSnapshot(sql, tournament);
  return tournament;
}

/** In one transaction for all of a file, or a retry would double those that were shown. */
export async function reveal(transaction: Queries, tournaments: Tournament[]): Promise<void> {
  for (const tournament of tournaments) {
    const { id, version } = tournament.view;
    await transaction`update tournaments set version = ${version} where id = ${id}`;
    await saveMembers(transaction, undefined, tournament);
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
