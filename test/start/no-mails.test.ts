import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { adminOf } from '../support/admin.ts';
import { TestEvent } from '../support/event.ts';
import { PASSWORD, Person } from '../support/person.ts';
import { scratchFolder } from '../support/scratch.ts';
import { preloading, TestServer } from '../support/server.ts';

const test = suite('No mails');
const calls = join(scratchFolder(), 'calls');
let server: TestServer;

test.before(async () => {
  const NODE_OPTIONS = preloading(`
    import { ChildProcess } from 'node:child_process';
    import { appendFileSync } from 'node:fs';
    import { Socket } from 'node:net';
    const note = (line) => appendFileSync(${JSON.stringify(calls)}, line + '\\n');
    const [{ connect }, { spawn }] = [Socket.prototype, ChildProcess.prototype];
    Socket.prototype.connect = function (...args) {
      const [{ host, port }] = args.flat();
      note(host + ':' + port);
      return connect.apply(this, args);
    };
    ChildProcess.prototype.spawn = function (options) {
      note(options.file);
      return spawn.call(this, options);
    };
    new Socket().on('error', () => {}).connect({ host: '127.0.0.1', port: process.env.PORT });`);
  server = await TestServer.start({ NODE_OPTIONS });
});
test.after(() => server.stop());

test('no route takes a mail address', async () => {
  const stranger = new Person(server);
  const fields = (await stranger.request('GET', '/api/openapi.json')).text.match(/"\w+"(?=:)/g);
  assert.ok(fields.includes('"username"'));
  assert.not.match(fields.join(), /mail/i);

  const asked = { username: 'Ada', password: PASSWORD, email: 'ada@example.com' };
  assert.is(await stranger.codeOf('POST', '/api/accounts', asked), 'invalid-input');
});

test('through an event, a recovery and a Deletion, the server calls nobody but itself', async () => {
  const event = await TestEvent.create(server, { guests: 1, swissRounds: 1 });
  const player = await event.asNewAccount();
  const { username } = player.person;
  await event.send({ type: 'offerHandover', username });
  await event.startRound([['1', '2']]);
  await (await event.asGuest('1')).send({ type: 'reportResult', round: 1, wins: [2, 0] });
  await player.send({ type: 'disputeResult', round: 1 });
  await event.send({ type: 'setResult', round: 1, table: 1, wins: [2, 1] });
  await event.endRound();
  await player.person.get(`/t/${event.id}`);
  await (await adminOf(server)).post(`/api/admin/accounts/${username}/recovery-link`);
  await player.person.post('/api/me/deletion', { password: PASSWORD });
  await server.stop();

  // The preloaded code calls the server's own port, which shows that a call would be seen.
  const called = new Set(readFileSync(calls, 'utf8').trim().split('\n'));
  assert.equal([...called], [new URL(server.url).host]);
});

test.run();
