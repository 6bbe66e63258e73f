import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { chownSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import postgres from 'postgres';
import { initdbPath } from './programs.ts';
import { freePort, onExit, scratchFolder } from './scratch.ts';

const NOBODY = 65534;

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
