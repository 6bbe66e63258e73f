import type { Queries } from '../store/connection.ts';
import { decksOf } from './reading.ts';

/** All that is stored of an Account's decks, for its download. */
export async function deckDataOf(sql: Queries, accountId: string): Promise<object> {
  const decks = [];
  for (const deck of await decksOf(sql, accountId)) {
    const versions = await sql`
      select version, saved_at as "savedAt", list from deck_versions
      where deck_id = ${deck.id} order by version`;
    const checkpoints = await sql`
      select version, name from deck_checkpoints where deck_id = ${deck.id} order by created_at`;
    decks.push({ ...deck, versions, checkpoints });
  }
  const registeredDecks = await sql`
    select tournament_id as tournament, deck_id as deck, name, format, bracket, shared, list
    from registered_decks where account_id = ${accountId}`;
  return { decks, registeredDecks };
}
