import type { Fragment } from 'postgres';
import type { Catalogue } from '../cards/catalogue.ts';
import type { DeckPage, DeckSummary } from '../protocol/decks.ts';
import { nameKey } from '../tournament/view/names.ts';
import { refuse } from '../protocol/refusals.ts';
import type { Queries } from '../store/connection.ts';
import { withoutMaybeboard } from './cards-alone.ts';
import { sheetOf, type StoredDeck } from './sheet.ts';

const TOURNAMENTS_SHOWN = 200;

const summaryColumns = (sql: Queries): Fragment =>
  sql`d.id, d.name, d.game, d.format, d.bracket, d.public, d.version, v.size, d.updated_at as "updatedAt"`;

const summaries = (sql: Queries, condition: Fragment): Promise<DeckSummary[]> => sql<DeckSummary[]>`
  select ${summaryColumns(sql)}
  from decks d join deck_versions v on (v.deck_id, v.version) = (d.id, d.version)
  where ${condition} order by d.updated_at desc`;

export const decksOf = (sql: Queries, accountId: string): Promise<DeckSummary[]> =>
  summaries(sql, sql`d.account_id = ${accountId}`);

export const publicDecksOf = (sql: Queries, username: string): Promise<DeckSummary[]> =>
  summaries(
    sql,
    sql`d.public and d.account_id = (select id from accounts where username_key = ${nameKey(username)})`,
  );

/**
 * Lists the Tournaments that a deck was played in. Others see only those that would themselves tell
 * everybody which list was played, and by which Account.
 */
async function playedIn(sql: Queries, id: string, mine: boolean): Promise<DeckPage['tournaments']> {
  const rows = await sql<{ summary: DeckPage['tournaments'][number]; participant: string }[]>`
    select summary, min(participant) as participant
    from registered_decks join tournaments t on t.id = tournament_id
    left join tournament_members using (tournament_id, account_id)
    where deck_id = ${id} and (${mine} or (t.public and t.finished and shared and not incognito))
    group by t.id
    order by listed_at desc limit ${TOURNAMENTS_SHOWN}`;
  return rows.map(({ summary, participant }) => ({ ...summary, participant }));
}

/** Others see the latest version of a public deck. Anything else is not found. */
export async function deckPage(
  { sql, catalogue }: { sql: Queries; catalogue: Catalogue },
  id: string,
  readerId: string | null,
  version: number | null,
): Promise<DeckPage> {
  const [row] = await sql<(Omit<DeckPage, 'sheet' | 'tournaments'> & StoredDeck)[]>`
    select ${summaryColumns(sql)}, a.username as owner, v.version as shown, v.list, v.decklist,
      a.id is not distinct from ${readerId}::uuid as mine
    from decks d join accounts a on a.id = d.account_id join deck_versions v
      on (v.deck_id, v.version) = (d.id, coalesce(${version}::integer, d.version))
    where d.id = ${id}`;
  if (!row || !(row.mine || (row.public && row.shown === row.version))) refuse('not-found');
  const { decklist, list, ...deck } = row;
  return {
    ...deck,
    list: deck.mine ? list : null,
    sheet: await sheetOf(await catalogue.current(), {
      ...deck,
      decklist: deck.mine ? decklist : withoutMaybeboard(decklist),
    }),
    tournaments: await playedIn(sql, id, deck.mine),
  };
}
