import { createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { readableCode } from '../readable-code.ts';
import { isEmbedded, type Queries, type Sql } from '../store/connection.ts';
import { schemaVersion } from '../store/migrations.ts';
import { backedUpTables, END, MARK, type Header } from './format.ts';

const ROWS_AT_ONCE = 500;

/** A json column keeps its white space; and newer Node also ends a line at U+2028 and U+2029. */
const oneLine = (json: string): string =>
  json
    .replace(/[\r\n]/g, ' ')
    .replaceAll('\u2028', '\\u2028')
    .replaceAll('\u2029', '\\u2029');

/**
 * One statement, and so one moment. Its cursor is held outside any transaction, which lets a
 * running event use the embedded database's one connection between two fetches.
 */
async function* linesOf(sql: Queries): AsyncGenerator<string> {
  const schema = await schemaVersion(sql);
  const header: Header = { format: MARK, schema, madeAt: new Date().toISOString() };
  yield `${JSON.stringify(header)}\n`;

  const selects = (await backedUpTables(sql)).map(
    (name) =>
      `select '${name}' as name, row_to_json(each_row)::text as json from "${name}" each_row`,
  );
  const cursor = `backup_${readableCode(12)}`;
  await sql.unsafe(
    `declare ${cursor} no scroll cursor with hold for ${selects.join(' union all ')}`,
  );
  try {
    for (let more = true; more;) {
      const rows = await sql.unsafe(`fetch ${ROWS_AT_ONCE} from ${cursor}`);
      yield rows.map(({ name, json }) => `${name}\t${oneLine(json)}\n`).join('');
      more = rows.length === ROWS_AT_ONCE;
    }
  } finally {
    await sql.unsafe(`close ${cursor}`);
  }
  yield `${END}\n`;
}

export async function writeBackup(sql: Sql, destination: Writable): Promise<void> {
  // A cursor belongs to one connection.
  const reserved = isEmbedded(sql) ? undefined : await sql.reserve();
  try {
    await pipeline(linesOf(reserved ?? sql), createGzip(), destination);
  } finally {
    reserved?.release();
  }
}

/** The file appears only once it is whole and on disk, and is its owner's alone. */
export async function intoFile(
  path: string,
  write: (file: Writable) => Promise<void>,
): Promise<void> {
  const unfinished = `${path}.unfinished`;
  try {
    await write(createWriteStream(unfinished, { mode: 0o600, flush: true }));
    await rename(unfinished, path);
  } finally {
    await rm(unfinished, { force: true });
  }
}
