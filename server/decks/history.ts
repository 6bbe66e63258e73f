// A Deck history is its owner's alone: its checkpoints tell where the deck was registered.
import { DECK_LIMITS, type Checkpoint, type DeckVersion } from '../protocol/decks.ts';
import { refuse } from '../protocol/refusals.ts';
import type { Sql } from '../store/connection.ts';
import { lockDeck, type OwnDeck } from './saving.ts';

const VERSIONS_A_PAGE = 30;

/** Returns one page of versions, latest first, starting below `before`. */
export function historyOf(
  sql: Sql,
  deck: OwnDeck,
  before: number = DECK_LIMITS.versions + 1,
): Promise<DeckVersion[]> {
  return sql.begin(async (transaction) => {
    await lockDeck(transaction, deck);
    return transaction<DeckVersion[]>`
      select version, saved_at as "savedAt", size, changes, (
        select coalesce(json_agg(json_build_object('id', id, 'name', name) order by created_at), '[]')
        from deck_checkpoints c where (c.deck_id, c.version) = (v.deck_id, v.version)
      ) as checkpoints
      from deck_versions v where deck_id = ${deck.id} and version < ${before}
      order by version desc limit ${VERSIONS_A_PAGE}`;
  });
}

export function addCheckpoint(
  sql: Sql,
  deck: OwnDeck,
  { name, version }: { name: string; version?: number },
): Promise<Checkpoint> {
  return sql.begin(async (transaction) => {
    const latest = (await lockDeck(transaction, deck)).version;
    if (version && version > latest) refuse('not-found');
    // A request that is sent again after a lost answer must not set a second one.
    const [same] = await transaction<Checkpoint[]>`
      select id, name from deck_checkpoints
      where deck_id = ${deck.id} and version = ${version ?? latest} and name = ${name}`;
    if (same) return same;
    const { count } = await transaction`select from deck_checkpoints where deck_id = ${deck.id}`;
    const limit = DECK_LIMITS.checkpoints;
    if (count >= limit) refuse('too-many-checkpoints', { limit });
    const [checkpoint] = await transaction<Checkpoint[]>`
      insert into deck_checkpoints (deck_id, version, name)
      values (${deck.id}, ${version ?? latest}, ${name}) returning id, name`;
    return checkpoint!;
  });
}

/** Renames the checkpoint, or removes it if no name is given. */
export async function changeCheckpoint(
  sql: Sql,
  deck: OwnDeck,
  id: string,
  name?: string,
): Promise<void> {
  const { count } = await sql`
    ${name ? sql`update deck_checkpoints set name = ${name}` : sql`delete from deck_checkpoints`}
    where id = ${id}
      and deck_id = (select id from decks where id = ${deck.id} and account_id = ${deck.accountId})`;
  if (count === 0) refuse('not-found');
}
