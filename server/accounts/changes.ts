// A Rename or Deletion is one transaction, which also leaves a note. Each Tournament of the Account
// then hears of it through its own writer, and the note stays until all have.
import { repeat, type Job } from '../platform/jobs.ts';
import { logError } from '../platform/logger.ts';
import type { AccountRef } from '../tournament/stored.ts';
import { nameKey } from '../tournament/view/names.ts';
import { refuse } from '../protocol/refusals.ts';
import type { AccountServices } from './services.ts';
import type { Queries } from '../store/connection.ts';
import { followAccount, type AccountChange } from '../tournament/roster/accounts.ts';
import { whileVerified, type Verified } from './verified.ts';

const UNIQUE_VIOLATION = '23505';
const CHECK_EVERY_MS = 15_000;

async function note(sql: Queries, { id, username }: AccountRef, deleted: boolean): Promise<void> {
  await sql`
    insert into account_changes (account_id, username, deleted) values (${id}, ${username}, ${deleted})
    on conflict (account_id) do update
    set username = excluded.username, deleted = excluded.deleted, changed_at = now()`;
}

/**
 * Tells each of the Account's Tournaments about the change, and returns true once all are in line
 * with the note.
 */
async function tellTournaments({ sql, rooms }: AccountServices, id: string): Promise<boolean> {
  const rows = await sql<{ tournamentId: string; username: string; deleted: boolean }[]>`
    select tournament_id as "tournamentId", username, deleted
    from account_changes join tournament_members using (account_id)
    join tournaments on id = tournament_id
    where account_id = ${id} order by upcoming_until desc`;
  let allTold = true;
  for (const { tournamentId, username, deleted } of rows) {
    const command: AccountChange = { type: 'followAccount', account: { id, username }, deleted };
    const tournament = await rooms.read(tournamentId);
    if (!tournament || followAccount(tournament, command).length === 0) continue;
    const actor = { account: null, grants: [] };
    if ('refusal' in (await rooms.submit(tournamentId, { command, actor }))) allTold = false;
  }
  return allTold;
}

/** The change itself is saved, so a failure here is left for the job to make good. */
async function tellAtOnce(services: AccountServices, id: string): Promise<void> {
  services.notices.publish('account', id);
  await tellTournaments(services, id).catch((error) => logError('telling of an Account', error));
}

export async function rename(
  services: AccountServices,
  id: string,
  username: string,
): Promise<void> {
  await services.sql
    .begin(async (transaction) => {
      const { count } = await transaction`
        update accounts set username = ${username}, username_key = ${nameKey(username)}
        where id = ${id}`;
      if (count > 0) await note(transaction, { id, username }, false);
    })
    .catch((error: { code?: string }) => {
      if (error.code === UNIQUE_VIOLATION) refuse('username-taken', { username });
      throw error;
    });
  await tellAtOnce(services, id);
}

export async function deleteAccount(services: AccountServices, account: Verified): Promise<void> {
  const { id } = account;
  await whileVerified(services.sql, account, async (transaction) => {
    const [last] = await transaction<AccountRef[]>`
      delete from accounts where id = ${id} returning id, username`;
    if (last) await note(transaction, last, true);
  });
  await tellAtOnce(services, id);
}

/**
 * Commits work that began with the Account as it `was`, perhaps longer ago than a note stays. It is
 * refused after a Deletion, and its Tournaments hear of a Rename.
 */
export async function commitFor(
  services: AccountServices,
  was: AccountRef,
  write: (transaction: Queries) => Promise<void>,
): Promise<void> {
  const isRenamed = await services.sql.begin(async (transaction) => {
    const [account] = await transaction<AccountRef[]>`
      select id, username from accounts where id = ${was.id} for share`;
    if (!account) refuse('sign-in-needed');
    await write(transaction);
    if (account.username === was.username) return false;
    await note(transaction, account, false);
    return true;
  });
  if (isRenamed) await tellAtOnce(services, was.id);
}

/** Completes what a crash interrupted, and catches a command that was on its way with the old name. */
export const finishAccountChanges = (services: AccountServices): Job =>
  repeat('finishing Account changes', CHECK_EVERY_MS, async (stopped) => {
    const { sql } = services;
    const notes = await sql<{ id: string; at: string; settled: boolean }[]>`
      select account_id as id, changed_at::text as at,
        changed_at < now() - interval '30 seconds' as settled
      from account_changes`;
    for (const { id, at, settled } of notes) {
      if (stopped.aborted) return;
      if ((await tellTournaments(services, id)) && settled) {
        await sql`delete from account_changes where account_id = ${id} and changed_at::text = ${at}`;
      }
    }
  });
