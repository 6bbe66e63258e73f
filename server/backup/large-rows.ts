// Rows with a decklist or a logo may have a megabyte each, so no one statement may read them all.
import type { FileHandle } from 'node:fs/promises';
import { batchesOf, ROW_BYTES } from '../platform/batches.ts';
import { readerOf } from '../platform/scratch-file.ts';
import type { Queries } from '../store/connection.ts';
import { lineOf, type TableCopy } from './format.ts';

/** For each table, this SQL gives a row's size as far as it is known without unpacking the row. */
export const LARGE_ROWS: Record<string, string> = {
  deck_versions: 'octet_length(list) + pg_column_size(decklist) + pg_column_size(changes)',
  registered_decks: 'octet_length(list) + pg_column_size(decklist)',
  venue_logos: '2 * octet_length(png)',
};

/** A stamp is a row's file, place and transaction. Any change to the row gives it another. */
const STAMP = `concat_ws(' ', pg_relation_filenode(tableoid), ctid, xmin)`;

interface Listed {
  stamp: string;
  place: string;
  bytes: number;
}

const listRows = (sql: Queries, table: string): Promise<Listed[]> =>
  sql.unsafe(
    `select ${STAMP} as stamp, ctid::text as place, ${LARGE_ROWS[table]} as bytes from "${table}"`,
  );

async function* readRows(
  sql: Queries,
  table: string,
  listed: Listed[],
): AsyncGenerator<{ stamps: string[]; lines: string }> {
  for (const batch of batchesOf(listed, ({ bytes }) => bytes + ROW_BYTES)) {
    const rows = await sql.unsafe<{ stamp: string; json: string }[]>(
      `select ${STAMP} as stamp, row_to_json(each_row)::text as json from "${table}" each_row
      where ctid = any($1::text[]::tid[])`,
      [batch.map(({ place }) => place)],
    );
    const lines = rows.map(({ json }) => lineOf(table, json)).join('');
    yield { stamps: rows.map(({ stamp }) => stamp), lines };
  }
}

/** Call this inside a transaction that sees the database at one moment. */
export async function* largeLines(sql: Queries, table: string): AsyncGenerator<string> {
  for await (const { lines } of readRows(sql, table, await listRows(sql, table))) yield lines;
}

/** This copy reads a table row by row, and keeps the rows in a file. */
export class LargeRowsCopy implements TableCopy {
  readonly #table: string;
  readonly #file: FileHandle;
  readonly #batches: { stamps: string[]; bytes: number }[] = [];
  #current = new Set<string>();

  constructor(table: string, file: FileHandle) {
    this.#table = table;
    this.#file = file;
  }

  async catchUp(sql: Queries): Promise<void> {
    const copied = new Set(this.#batches.flatMap(({ stamps }) => stamps));
    const listed = await listRows(sql, this.#table);
    this.#current = new Set(listed.map(({ stamp }) => stamp));
    const missing = listed.filter(({ stamp }) => !copied.has(stamp));
    for await (const { stamps, lines } of readRows(sql, this.#table, missing)) {
      await this.#file.writeFile(lines);
      this.#batches.push({ stamps, bytes: Buffer.byteLength(lines) });
    }
  }

  async *lines(): AsyncGenerator<string> {
    const read = readerOf(this.#file);
    for (const { stamps, bytes } of this.#batches) {
      const lines = (await read(bytes)).toString().split('\n');
      yield stamps.map((stamp, i) => (this.#current.delete(stamp) ? `${lines[i]}\n` : '')).join('');
    }
  }
}
