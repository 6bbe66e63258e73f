// What can be tried of docs/cluster without a Docker engine.
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import postgres from 'postgres';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { startNginx } from '../support/cluster.ts';
import { TestEvent } from '../support/event.ts';
import { startPostgres } from '../support/postgres.ts';
import { freePort } from '../support/scratch.ts';
import { TestServer } from '../support/server.ts';
import { until } from '../support/socket.ts';

const test = suite('The Compose example');
const compose = readFileSync('docs/cluster/compose.yaml', 'utf8');

test('any password reaches Postgres as it is', async () => {
  const password = 'a/b?c#d@e%2Ff=';
  const { url } = await startPostgres();
  const { host, port } = new URL(url);
  const sql = postgres(`${url}/postgres`);
  const [{ hba_file }] = await sql`show hba_file`;
  await sql.unsafe(`alter role postgres password '${password}'`);
  await sql.unsafe(`copy (select 'host all all 127.0.0.1/32 scram-sha-256') to '${hba_file}'`);
  await sql`select pg_reload_conf()`;
  await sql.end();

  const settings = compose.matchAll(/^ {2}(DATABASE_URL|PG\w+): (.*)/gm);
  const env = Object.fromEntries(
    [...settings].map(([, name, value]) => [
      name,
      value.replace(/\$\{POSTGRES_PASSWORD.*?\}/, password).replace('@postgres/', `@${host}/`),
    ]),
  );
  assert.equal(postgres(env.DATABASE_URL).options.port, [Number(port)]);
  const server = await TestServer.start(env);
  await TestEvent.create(server);
  await server.stop();
});

/** Answers as Docker's does, from `hosts`, and with its long time to live. */
async function startDns(hosts: Record<string, string[]>) {
  const socket = createSocket('udp4').bind(0, '127.0.0.1').unref();
  socket.on('message', (query, { port, address }) => {
    const addresses = hosts[query.toString('latin1', 13, 13 + query[12])] ?? [];
    const header = [query[0], query[1], 0x81, 0x80, 0, 1, 0, addresses.length, 0, 0, 0, 0];
    const record = (ip) => [0xc0, 12, 0, 1, 0, 1, 0, 0, 2, 88, 0, 4, ...ip.split('.').map(Number)];
    const answer = [...header, ...query.subarray(12), ...addresses.flatMap(record)];
    socket.send(Buffer.from(answer), port, address);
  });
  await once(socket, 'listening');
  return `127.0.0.1:${socket.address().port}`;
}

test('nginx starts without a process, and finds one at its new address', async () => {
  const [port, gone, here] = [await freePort(), '127.0.0.2', '127.0.0.1'];
  const process = createServer(({ url }, response) => response.end(url));
  await once(process.listen(port, here).unref(), 'listening');
  assert.is(compose.match(/aliases: \[tablecall\]/g)?.length, 1, 'for both, through one anchor');

  const hosts = { p1: [gone], tablecall: [gone] };
  const dns = await startDns(hosts);
  const proxy = await startNginx((site) =>
    site.replace('127.0.0.11', dns).replaceAll(':3000', `:${port}`),
  );
  const paths = ['/p1/room?sessionId=a%2Fb', '/p2/room', '/api/me', '/api/tournaments/import'];
  const reaches = async (path) =>
    (await (await fetch(proxy + path, { method: 'POST', body: '{}' })).text()) === path;
  for (const path of paths) assert.not(await reaches(path));

  Object.assign(hosts, { p1: [here], p2: [here], tablecall: [gone, here] });
  for (const path of paths) await until(() => reaches(path), path);
  for (let i = 0; i < 4; i++) assert.ok(await reaches('/api/me'), 'past one that is down');
});

test.run();
