// What a Tournament's row holds for the filters of the overview.
import { rulesNamed } from '../../engine/index.ts';
import type { TournamentSummary } from '../protocol/answers.ts';
import { searchKey } from '../protocol/names.ts';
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

/** For the rows that an earlier version has stored. */
export async function fillSearchKeys(sql: Queries): Promise<void> {
  for (let last = '', more = true; more;) {
    const rows = await sql<{ id: string; summary: Searched }[]>`
      select id, summary from tournaments where name_key is null and id > ${last}
      order by id limit ${ROWS_A_BATCH}`;
    if (rows.length === 0) return;
    const keys = rows.map(({ id, summary }) => ({ id, ...searchKeysOf(summary) }));
    await sql`
      update tournaments t set name_key = k.name_key, format_id = k.format_id
      from json_populate_recordset(null::tournaments, ${JSON.stringify(keys)}::text::json) k
      where t.id = k.id`;
    more = rows.length === ROWS_A_BATCH;
    last = rows.at(-1)!.id;
  }
}
