// A table of small rows may have millions of them, which no one statement may read either.
import { promisify } from 'node:util';
import { constants, deflate, inflate } from 'node:zlib';
import type { Queries } from '../store/connection.ts';
import { lineOf, type TableCopy } from './format.ts';

/** One statement reads this many of a table's pages, which have 8 KB each. */
const PAGES_A_RANGE = 32;

const inRange = (range: string): string => `
  ctid >= format('(%s,0)', ${range} * ${PAGES_A_RANGE})::tid
  and ctid < format('(%s,0)', (${range} + 1) * ${PAGES_A_RANGE})::tid`;

/**
 * A range's stamp is its file, its number of rows and its latest transaction. Any change to its
 * rows gives it another. `age` is the cheap way to a number, and 3 is the first transaction.
 */
const stampOf = (table: string): string =>
  `concat_ws(' ', pg_relation_filenode('"${table}"'), count(*), age('3'::xid) - min(age(xmin)))`;

/** This copy reads a table by ranges of pages, and keeps them packed in memory. */
export class SmallRowsCopy implements TableCopy {
  readonly #table: string;
  readonly #ranges: { stamp: string; packed: Buffer }[] = [];

  constructor(table: string) {
    this.#table = table;
  }

  async catchUp(sql: Queries): Promise<void> {
    const table = this.#table;
    const [{ pages }] = await sql.unsafe<[{ pages: number }]>(
      `select (pg_relation_size('"${table}"') / 8192)::integer as pages`,
    );
    const count = Math.ceil(pages / PAGES_A_RANGE);
    this.#ranges.splice(count);
    const stamps = await sql.unsafe<{ stamp: string }[]>(
      `select (select ${stampOf(table)} from "${table}" where ${inRange('range')}) as stamp
      from generate_series(0, $1::integer - 1) as range order by range`,
      [this.#ranges.length],
    );
    for (let range = 0; range < count; range++) {
      if (!stamps[range] || stamps[range]!.stamp !== this.#ranges[range]!.stamp)
        await this.#copy(sql, range);
    }
  }

  async *lines(): AsyncGenerator<string> {
    for (const { packed } of this.#ranges) yield (await promisify(inflate)(packed)).toString();
  }

  async #copy(sql: Queries, range: number): Promise<void> {
    const table = this.#table;
    const [{ stamp, rows }] = await sql.unsafe<[{ stamp: string; rows: string | null }]>(
      // JSON holds no control character as it is, so one of those can part the rows.
      `select ${stampOf(table)} as stamp, string_agg(row_to_json(each_row)::text, chr(1)) as rows
      from "${table}" each_row where ${inRange('$1::integer')}`,
      [range],
    );
    const lines = (rows?.split('\x01') ?? []).map((json) => lineOf(table, json)).join('');
    const packed = await promisify(deflate)(lines, { level: constants.Z_BEST_SPEED });
    this.#ranges[range] = { stamp, packed };
  }
}
