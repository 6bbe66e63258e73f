import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { RateLimits } from '../../server/rooms/rate-limits.ts';
import { TestDisk } from '../support/disk.ts';
import { Person } from '../support/person.ts';
import { TestServer } from '../support/server.ts';
import { until } from '../support/socket.ts';

const test = suite('The log');
const disk = new TestDisk();
let server: TestServer;

// As in Docker behind the host's proxy: every request comes from an address that is not trusted.
test.before(async () => {
  server = await TestServer.start({ ...disk.env, TRUST_PROXY: '192.0.2.1', LOG_LEVEL: 'debug' });
});
test.after(() => server.kill());

/** Fails on a line that is not JSON. */
async function loggedDuring(work) {
  server.output = '';
  await work();
  await new Person(server).get('/api/openapi.json');
  await until(() => /openapi.*\n$/.test(server.output));
  return server.output.trim().split('\n').map(JSON.parse);
}

test('a page that is not there, or is asked wrongly, logs JSON and not its address', async () => {
  const lines = await loggedDuring(async () => {
    for (const path of ['/secret', '/t/secret/nowhere', '/secret%', '/_app/immutable/secret.js'])
      assert.ok((await new Person(server).request('GET', path)).status >= 400);
    assert.is((await new Person(server).request('POST', '/u/secret', {})).status, 405);
  });
  assert.not.match(server.output, 'secret');
  assert.equal(
    lines.filter(({ level }) => level !== 'debug'),
    [],
  );
});

test('a proxy that is not trusted is named once, with the setting', async () => {
  const headers = { 'x-forwarded-for': '198.51.100.7' };
  const lines = await loggedDuring(async () => {
    for (let i = 0; i < 3; i++)
      await new Person(server).request('GET', '/healthz', undefined, headers);
  });
  const warnings = lines.filter(({ level }) => level === 'warn');
  assert.is(warnings.length, 1);
  assert.match(warnings[0].msg, /127\.0\.0\.1.*TRUST_PROXY/);
});

test("while all share its address, one event's flood keeps nobody from another", async () => {
  const limits = new RateLimits();
  const visitorAt = (tournamentId) => ({
    tournamentId,
    standing: 'visitor',
    address: '172.17.0.1',
  });
  for (const kind of ['command', 'reservation']) {
    const isLet = (id) =>
      limits[kind](visitorAt(id)).then(
        () => true,
        () => false,
      );
    while (await isLet('flooded'));
    assert.ok(await isLet('another'), kind);
  }
});

test('a failure names its route', async () => {
  const person = await Person.withAccount(server);
  const { id } = await person.post('/api/decks', { name: 'Islands', list: '60 Island' });
  disk.fail('sync');
  await loggedDuring(() => person.request('DELETE', `/api/decks/${id}`));
  assert.match(server.output, 'failed DELETE /api/decks/:');
  assert.not.match(server.output, id);
});

test.run();
