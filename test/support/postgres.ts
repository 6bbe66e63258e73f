import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { chownSync, existsSync, mkdirSync, realpathSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import postgres from 'postgres';
import { initdbPath } from './programs.ts';
import { freePort, onExit, scratchFolder } from './scratch.ts';

const NOBODY = 65534;
const BLANK_PGLITE = 'node_modules/.cache/blank-pglite';

/** An embedded database with no tables. Making one takes seconds, so it is kept until `npm ci`. */
export async function blankPglite() {
  if (existsSync(BLANK_PGLITE)) return BLANK_PGLITE;
  const { PGlite } = await import('@electric-sql/pglite');
  const draft = `${BLANK_PGLITE}-${randomUUID()}`;
  mkdirSync(draft, { recursive: true });
  await (await PGlite.create(draft)).close();
  // Another suite may have been quicker.
  if (existsSync(BLANK_PGLITE)) rmSync(draft, { recursive: true });
  else renameSync(draft, BLANK_PGLITE);
  return BLANK_PGLITE;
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
