import { PGlite } from '@electric-sql/pglite';
import { existsSync, fsyncSync, renameSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import postgres from 'postgres';
import type { Connection } from './connection.ts';
import { lockDataDir } from './data-dir.ts';
import { socketTo } from './pglite-socket.ts';

interface EmscriptenFiles {
  NODEFS: { stream_ops: { fsync?: (stream: { nfd?: number }) => number } };
}

/** Built beside its place and then moved there, so an interrupted first start leaves no ruin. */
async function initialise(directory: string): Promise<void> {
  const unfinished = `${directory}.new`;
  rmSync(unfinished, { recursive: true, force: true });
  await (await PGlite.create(unfinished)).close();
  renameSync(unfinished, directory);
}

/** PGlite starts Postgres with fsync off, and its file layer ignores the call even when on. */
async function openDurably(directory: string): Promise<PGlite> {
  const startParams = [
    ...PGlite.defaultStartParams.filter((parameter) => parameter !== '-F'),
    ...['-c', 'fsync=on', '-c', 'wal_sync_method=fsync'],
  ];
  const db = await PGlite.create(directory, { startParams });
  (db.Module as unknown as EmscriptenFiles).NODEFS.stream_ops.fsync = ({ nfd }) => {
    if (nfd !== undefined) fsyncSync(nfd);
    return 0;
  };
  return db;
}

export async function connectEmbedded(
  dataDir: string,
  options: postgres.Options<Record<string, never>>,
): Promise<Connection> {
  const lock = lockDataDir(dataDir);
  const directory = join(resolve(dataDir), 'postgres');
  if (!existsSync(directory)) await initialise(directory);
  const db = await openDurably(directory);

  // One connection: inside a transaction, a query on the outer `sql` would wait for ever.
  const sql = postgres({
    ...options,
    socket: () => socketTo(db),
    max: 1,
    ssl: false,
    max_lifetime: null,
    user: 'postgres',
    database: 'postgres',
  });
  return {
    sql,
    async close(): Promise<void> {
      await sql.end();
      await db.close();
      lock.release();
    },
  };
}
