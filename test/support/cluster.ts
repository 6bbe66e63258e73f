import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { newDatabase, startPostgres } from './postgres.ts';
import { nginxPath, pgbouncerPath, redisPath } from './programs.ts';
import { freePort, onExit, scratchFolder } from './scratch.ts';
import { TestServer } from './server.ts';
import { until } from './socket.ts';

async function isListening(port) {
  const socket = connect(port, '127.0.0.1');
  return once(socket, 'connect').then(
    () => socket.destroy(),
    () => false,
  );
}

async function daemon(program, args, port) {
  const child = spawn(program, args, { stdio: 'ignore' });
  child.unref();
  onExit(() => child.kill());
  await until(() => isListening(port), `${program} to listen`);
  return child;
}

async function startRedis() {
  const port = await freePort();
  const args = ['--port', `${port}`, '--bind', '127.0.0.1', '--save', '', '--dir', scratchFolder()];
  let child;
  const redis = {
    url: `redis://127.0.0.1:${port}`,
    start: async () => void (child = await daemon(redisPath(), args, port)),
    async kill() {
      child.ref();
      child.kill('SIGKILL');
      await once(child, 'exit');
    },
  };
  await redis.start();
  return redis;
}

/**
 * PgBouncer in transaction mode, before all databases of a Postgres. It takes its connections in
 * turn, as a busy one would, so nothing that relies on a session works by luck.
 */
export async function startPooler(postgresUrl: string) {
  const [folder, port] = [scratchFolder(), await freePort()];
  chmodSync(folder, 0o755);
  const settings = `[databases]
* = host=127.0.0.1 port=${new URL(postgresUrl).port} user=postgres
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 3
min_pool_size = 3
server_round_robin = 1`;
  const file = join(folder, 'pgbouncer.ini');
  writeFileSync(file, settings);
  // PgBouncer refuses to run as root.
  await daemon(pgbouncerPath(), process.getuid?.() === 0 ? ['-u', 'nobody', file] : [file], port);
  return `postgres://postgres@127.0.0.1:${port}`;
}

/** With the configuration from the docs, in which `readdress` changes the addresses. */
export async function startNginx(readdress: (site: string) => string) {
  const [folder, port] = [scratchFolder(), await freePort()];
  chmodSync(folder, 0o755);
  const site = readdress(readFileSync('docs/cluster/nginx.conf', 'utf8')).replace(
    'listen 80;',
    `listen 127.0.0.1:${port};`,
  );
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi']
    .map((kind) => `${kind}_temp_path ${join(folder, kind)};`)
    .join('\n');
  const main = `daemon off; pid nginx.pid; events {} http { access_log off; ${temporary} ${site} }`;
  writeFileSync(join(folder, 'nginx.conf'), main);
  await daemon(nginxPath(), ['-p', folder, '-c', 'nginx.conf', '-e', 'error.log'], port);
  return `http://127.0.0.1:${port}`;
}

/** Here the processes differ by port. nginx looks a name up among its groups before it asks DNS. */
function withGroups(site: string, [p1, p2]: TestServer[]) {
  const groups = Object.entries({ p1: [p1], p2: [p2], tablecall: [p1, p2] }).map(
    ([name, members]) =>
      `upstream ${name} { ${members.map(({ env }) => `server 127.0.0.1:${env.PORT} max_fails=0;`).join(' ')} }`,
  );
  return groups.join('\n') + site.replace(/^resolver .*/gm, '').replaceAll(':3000', '');
}

/** Two processes that start at once on an empty database. `url` is the proxy's. */
export async function startCluster() {
  const [postgres, redis] = [await startPostgres(), await startRedis()];
  const shared = { DATABASE_URL: await newDatabase(postgres.url), REDIS_URL: redis.url };
  const processes = await Promise.all(
    ['p1', 'p2'].map((PROCESS_NAME) =>
      TestServer.start({ ...shared, PROCESS_NAME, TEST_EXPECTS_FAILURES: '1' }),
    ),
  );
  return {
    url: await startNginx((site) => withGroups(site, processes)),
    postgres,
    redis,
    processes,
    /** The process that has the event's room, and the other one. */
    async rolesIn(event) {
      const { publicAddress } = await event.person.post(`${event.api}/socket`);
      return publicAddress.endsWith('/p1') ? processes : processes.toReversed();
    },
  };
}
