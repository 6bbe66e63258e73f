import { PGlite } from '@electric-sql/pglite';
import { closeSync, existsSync, fsyncSync, renameSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Duplex } from 'node:stream';
import postgres from 'postgres';
import type { Connection } from './connection.ts';
import { lockDataDir } from './data-dir.ts';
import { failure, socketTo } from './pglite-socket.ts';

interface EmscriptenFiles {
  FS: { streams: ({ nfd?: number } | null)[] };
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

/** Without a shutdown, which would write. Its files are closed, or each failure would leak them. */
function abandon(db: PGlite): void {
  for (const stream of (db.Module as unknown as EmscriptenFiles).FS.streams) {
    if (stream?.nfd !== undefined) closeSync(stream.nfd);
  }
}

/**
 * PGlite is one session, and a failed write to its log, as on a full disk, ends it for good. So
 * whenever the driver connects anew it gets a new PGlite, which recovers as after a crash.
 */
export async function connectEmbedded(
  dataDir: string,
  options: postgres.Options<Record<string, never>>,
): Promise<Connection> {
  const lock = lockDataDir(dataDir);
  const directory = join(resolve(dataDir), 'postgres');
  if (!existsSync(directory)) await initialise(directory);
  let db: PGlite | undefined = await openDurably(directory);
  let isUsed = false;

  async function socket(): Promise<Duplex> {
    if (isUsed && db) abandon(db);
    if (isUsed) db = undefined;
    isUsed = true;
    db ??= await openDurably(directory).catch(failure);
    return socketTo(db);
  }

  // One connection: inside a transaction, a query on the outer `sql` would wait for ever.
  const sql = postgres({
    ...options,
    socket,
    max: 1,
    ssl: false,
    max_lifetime: null,
    connect_timeout: 0,
    backoff: () => 1,
    user: 'postgres',
    database: 'postgres',
  });
  return {
    sql,
    async close(): Promise<void> {
      await sql.end();
      await db?.close();
      lock.release();
    },
  };
}
