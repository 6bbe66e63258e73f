import { execFileSync } from 'node:child_process';
import { createHash, randomUUID } from 'node:crypto';
import {
  chownSync,
  existsSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import postgres from 'postgres';
import { initdbPath } from './programs.ts';
import { freePort, onExit, scratchFolder } from './scratch.ts';

const NOBODY = 65534;

/**
 * An embedded database with empty tables. Making one takes seconds, so it is kept until `npm ci` or
 * a change to the migrations.
 */
export async function blankPglite() {
  const hash = createHash('sha256');
  for (const name of readdirSync('sql').sort()) hash.update(readFileSync(join('sql', name)));
  const dataDir = `node_modules/.cache/blank-${hash.digest('hex')}`;
  if (!existsSync(dataDir)) {
    const { openDatabase } = await import(`${pathToFileURL('dist/server/store/database.js')}`);
    const draft = `${dataDir}-${randomUUID()}`;
    await (await openDatabase({ dataDir: draft })).close();
    // Another suite may have been quicker.
    if (existsSync(dataDir)) rmSync(draft, { recursive: true });
    else renameSync(draft, dataDir);
  }
  return join(dataDir, 'postgres');
}

/** A real Postgres of the tests' own, on loopback. */
export async function startPostgres() {
  const folder = scratchFolder();
  // Postgres refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  if (user) chownSync(folder, NOBODY, NOBODY);
  const bin = dirname(realpathSync(initdbPath()));
  const run = (program, ...args) =>
    execFileSync(join(bin, program), ['-D', 'data', ...args], { ...user, cwd: folder });

  const port = await freePort();
  run('initdb', '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync');
  const options = `-p ${port} -h 127.0.0.1 -k ${folder}`;
  let running = false;
  const cluster = {
    url: `postgres://postgres@127.0.0.1:${port}`,
    start() {
      run('pg_ctl', 'start', '-w', '-l', 'log', '-o', options);
      running = true;
    },
    stop() {
      if (running) run('pg_ctl', 'stop', '-m', 'immediate');
      running = false;
    },
  };
  cluster.start();
  onExit(cluster.stop);
  return cluster;
}

export async function newDatabase(clusterUrl: string) {
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  const sql = postgres(`${clusterUrl}/postgres`);
  await sql`create database ${sql(name)}`;
  await sql.end();
  return `${clusterUrl}/${name}`;
}
