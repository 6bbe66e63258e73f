// A set is a folder with what one version has stored, and what that version answered about it.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import { PGlite } from '@electric-sql/pglite';
import * as assert from 'uvu/assert';
import { scratchFolder } from '../support/scratch.ts';
import { tablecall, TestServer } from '../support/server.ts';
import { fillInstallation } from './installation.ts';

export const SETS = 'test/upgrades/sets';
export const PUBLIC_URL = 'http://cup.test';

const DATA = 'data.tar.br';
const BACKUP = 'backup.gz';
const KNOWN = 'known.json';
const ANSWERS = 'answers.jsonl';
const EXPORTS = 'exports';

async function contentsOf(db: PGlite) {
  const column = async (query) => (await db.query(query, [], { rowMode: 'array' })).rows.flat();
  const emptyTables = [];
  for (const table of await column("select tablename from pg_tables where schemaname = 'public'")) {
    if ((await column(`select 1 from "${table}"`)).length === 0) emptyTables.push(table);
  }
  const eventTypes = await column(
    "select json_array_elements(events)->>'type' from tournament_log",
  );
  return { emptyTables, eventTypes };
}

/** Lets sign-ins and links outlast the years, and drops the write-ahead log that is done with. */
async function preserve(directory: string) {
  const startParams = [...PGlite.defaultStartParams, '-c', 'wal_recycle=off'];
  const db = await PGlite.create(directory, { startParams });
  for (const table of ['sign_ins', 'one_time_links'])
    await db.exec(`update ${table} set expires_at = '2999-01-01'`);
  const contents = await contentsOf(db);
  await db.exec('select pg_switch_wal()');
  await db.exec('checkpoint');
  await db.close();
  return contents;
}

/** Gives what the database holds. The best compression takes a minute. */
export async function makeSet(folder: string, { quality = 1 } = {}) {
  const server = await TestServer.start({ DATA_DIR: scratchFolder(), PUBLIC_URL });
  const { facts, answers, exports } = await fillInstallation(server);
  await server.stop();
  const { DATA_DIR } = server.env;
  rmSync(join(DATA_DIR, 'backups'), { recursive: true });
  const contents = await preserve(join(DATA_DIR, 'postgres'));

  mkdirSync(join(folder, EXPORTS), { recursive: true });
  const write = (name, content) => writeFileSync(join(folder, name), content);
  const tar = execFileSync('tar', ['-cf', '-', '-C', DATA_DIR, '.'], { maxBuffer: Infinity });
  const params = { [constants.BROTLI_PARAM_QUALITY]: quality, [constants.BROTLI_PARAM_LGWIN]: 24 };
  write(DATA, brotliCompressSync(tar, { params }));
  assert.match(await tablecall({ DATA_DIR }, 'backup', join(folder, BACKUP)), /^0/);
  write(KNOWN, JSON.stringify(facts));
  write(ANSWERS, answers.map((answer) => JSON.stringify(answer)).join('\n'));
  for (const [id, file] of Object.entries(exports))
    write(`${EXPORTS}/${id}.json`, JSON.stringify(file));
  return contents;
}

export function readSet(folder: string) {
  const read = (name) => readFileSync(join(folder, name));
  return {
    ...JSON.parse(read(KNOWN)),
    answers: `${read(ANSWERS)}`.split('\n').map((line) => JSON.parse(line)),
    backup: read(BACKUP),
    exports: readdirSync(join(folder, EXPORTS)).map((name) => ({
      id: name.replace('.json', ''),
      file: read(`${EXPORTS}/${name}`),
    })),
    unpackInto(dataDir: string) {
      const input = brotliDecompressSync(read(DATA));
      execFileSync('tar', ['-xof', '-', '-C', dataDir], { input });
    },
  };
}
