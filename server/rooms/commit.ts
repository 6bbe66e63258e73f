import type postgres from 'postgres';
import { keepRegisteredDecks } from '../decks/registered.ts';
import type { Creation } from '../tournament/phases/events.ts';
import { queuePushes } from '../push/outbox.ts';
import { newTournament } from '../tournament/state.ts';
import { isEmbedded, type Sql } from '../store/connection.ts';
import { listingOf, rowOfNew, saveMembers } from '../store/listings.ts';
import { eraseIdentities } from '../store/erasing.ts';
import { appendToLog } from '../store/event-log.ts';
import type { Commit } from '../tournament/commit.ts';

export async function createTournament(sql: Sql, creation: Creation, at: number): Promise<void> {
  const tournament = newTournament(creation);
  const { id, version } = tournament.view;
  const sender = { accountId: creation.owner.id };
  await sql.begin(async (transaction) => {
    await transaction`insert into tournaments ${transaction(rowOfNew(tournament, at))}`;
    const created = { type: 'tournamentCreated', ...creation } as const;
    await appendToLog(transaction, id, [{ version, at, sender, events: [created] }]);
    await saveMembers(transaction, undefined, tournament);
  });
}

/** A process that freezes in mid-commit must not keep the row locked against its successor. */
const releaseIfFrozen = (sql: Sql): postgres.Fragment =>
  sql`returning set_config('idle_in_transaction_session_timeout', '3s', true)`;

/** Returns false, with nothing written, if another writer has taken over. */
export async function commit(sql: Sql, epoch: number, change: Commit): Promise<boolean> {
  const { before, after, entries } = change;
  const { id } = after.view;
  const { startsAt } = after.view.settings;
  return sql.begin(async (transaction) => {
    const { count } = await transaction`
      update tournaments
      set ${transaction(listingOf(after, Date.now()))},
        listed_at = coalesce(${startsAt ? new Date(startsAt) : null}::timestamptz, created_at)
      where id = ${id} and epoch = ${epoch} and version = ${before.view.version}
      ${isEmbedded(sql) ? sql`` : releaseIfFrozen(sql)}`;
    if (count === 0) return false;

    if (after.deleted) {
      await transaction`delete from tournaments where id = ${id}`;
    } else {
      await appendToLog(transaction, id, entries);
      await eraseIdentities(transaction, change);
      await saveMembers(transaction, before, after);
      await keepRegisteredDecks(transaction, change);
      await queuePushes(transaction, change);
    }
    return true;
  });
}
