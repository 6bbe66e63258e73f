// A Tournament's row holds these keys for the filters of the overview.
import { rulesNamed } from '../../engine/index.ts';
import type { TournamentSummary } from '../protocol/answers.ts';
import { searchKey } from '../tournament/view/names.ts';
import type { Queries } from './connection.ts';

const ROWS_A_BATCH = 2_000;

type Searched = Pick<TournamentSummary, 'name' | 'format' | 'location'>;

export const searchKeysOf = ({
  name,
  format,
  location,
}: Searched): Record<string, string | null> => ({
  name_key: searchKey(name),
  format_key: format && searchKey(format),
  format_id: format && rulesNamed(format).format,
  location_key: searchKey(location),
});

/**
 * Fills in the search keys of rows that an earlier version stored, and tells whether there were
 * any.
 */
export async function fillSearchKeys(sql: Queries): Promise<boolean> {
  for (let from: string | undefined; ;) {
    // An update moves a row, and listings are quickest where rows lie in their order.
    const rows = await sql<{ id: string; summary: Searched; at: string }[]>`
      select id, summary, listed_at::text as at from tournaments
      where name_key is null and listed_at >= ${from ?? '-infinity'}::text::timestamptz
      order by listed_at limit ${ROWS_A_BATCH}`;
    if (rows.length === 0) return from !== undefined;
    const keys = rows.map(({ id, summary }) => ({ id, ...searchKeysOf(summary) }));
    await sql`
      update tournaments t set name_key = k.name_key, format_id = k.format_id
      from json_populate_recordset(null::tournaments, ${JSON.stringify(keys)}::text::json) k
      where t.id = k.id`;
    from = rows.at(-1)!.at;
  }
}
