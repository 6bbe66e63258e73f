import { readInBatches } from '../platform/batches.ts';
import type { Queries } from '../store/connection.ts';
import { madeChecks } from '../tournament/deck-checks/checked.ts';
import type { Tournament } from '../tournament/state.ts';
import { decksOf } from './reading.ts';

const versionsOf = (sql: Queries, deckId: string): AsyncIterable<object> =>
  readInBatches(
    sql<{ key: number; bytes: number }[]>`
      select version as key, octet_length(list) as bytes from deck_versions
      where deck_id = ${deckId} order by version`,
    (versions) => sql`
      select version, saved_at as "savedAt", list from deck_versions
      where deck_id = ${deckId} and version = any(${versions}::integer[]) order by version`,
  );

const registeredBy = (sql: Queries, accountId: string): AsyncIterable<object> =>
  readInBatches(
    sql<{ key: string; bytes: number }[]>`
      select tournament_id as key, sum(octet_length(list))::integer as bytes from registered_decks
      where account_id = ${accountId} group by tournament_id`,
    (tournaments) => sql`
      select tournament_id as tournament, phase, deck_id as deck, name, format, bracket, shared, list
      from registered_decks
      where account_id = ${accountId} and tournament_id = any(${tournaments}::text[])`,
  );

/**
 * Returns all that is stored of an Account's decks, for its download. The lists are read while the
 * download is written.
 */
export async function deckDataOf(sql: Queries, accountId: string): Promise<object> {
  const decks = [];
  for (const deck of await decksOf(sql, accountId)) {
    const checkpoints = await sql`
      select version, name from deck_checkpoints where deck_id = ${deck.id} order by created_at`;
    decks.push({ ...deck, versions: versionsOf(sql, deck.id), checkpoints });
  }
  return { decks, registeredDecks: registeredBy(sql, accountId) };
}

/** Returns what a Tournament knows about an Account's list, beside the list itself. */
export function listDataIn(
  { participantOfAccount, details, deckChecks }: Tournament,
  accountId: string,
): object {
  const id = participantOfAccount[accountId];
  if (!id) return {};
  const checks = madeChecks(deckChecks).filter(({ seats }) => seats.includes(id));
  return { listOpenTo: details[id]!.openTo, deckChecksIn: checks.map(({ round }) => round) };
}
