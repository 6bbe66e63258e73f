import { once } from 'node:events';
import { request } from 'node:http';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { TestEvent } from '../support/event.ts';
import { IMPORT } from '../support/importing.ts';
import { preloading, TestServer } from '../support/server.ts';
import { until } from '../support/socket.ts';

const [FIVE_MINUTES, SILENT_MINUTE] = ['SIGUSR2', 'SIGWINCH'];

// Each signal lets that time pass in the server at once.
const CLOCK = `
  import { Server } from 'node:http';
  const [timers, sockets] = [new Map(), new Set()];
  const [{ setTimeout }, { listen }] = [globalThis, Server.prototype];
  globalThis.setTimeout = Object.assign((work, ms, ...rest) => {
    const timer = setTimeout(work, ms, ...rest);
    if (ms === 300_000) timers.set(timer, work);
    return timer;
  }, setTimeout);
  Server.prototype.listen = function (...args) {
    this.connectionsCheckingInterval = 10;
    this.on('connection', (socket) => sockets.add(socket));
    process.on('${FIVE_MINUTES}', () => {
      this.headersTimeout = 0;
      this.requestTimeout = Math.max(1, this.requestTimeout - 300_000);
      for (const [timer, work] of timers) if (!timer._destroyed) work();
    });
    process.on('${SILENT_MINUTE}', () => {
      for (const socket of sockets) if (socket.timeout && socket.timeout <= 60_000) socket.emit('timeout');
    });
    return listen.apply(this, args);
  };`;

// More than a connection's buffers take, so that the server is reading once it is written.
const PADDING = Buffer.alloc(20 * 2 ** 20, ' ');

const test = suite('Slow bodies');
let server, event, file;

test.before.each(async () => {
  server = await TestServer.start({ NODE_OPTIONS: preloading(CLOCK) });
  event = await TestEvent.create(server, { guests: 2 });
  file = JSON.stringify(await event.read('/export'));
});
test.after.each(() => server.kill());

/** A request that the server has taken, with its body yet to come. */
async function begun(path) {
  const headers = { cookie: event.person.cookie, expect: '100-continue' };
  const sending = request(server.url + path, { method: 'POST', headers, agent: false });
  await once(sending, 'continue');
  sending.on('error', () => {}).on('response', (answer) => answer.resume());
  return sending;
}

async function begunImport() {
  const sending = await begun(IMPORT);
  sending.write(file);
  await new Promise((resolve) => sending.write(PADDING, resolve));
  return sending;
}

test('after five minutes an ordinary request is cut off, and an import goes on', async () => {
  const [upload, ordinary] = [await begunImport(), await begun('/api/decks')];
  const answer = once(upload, 'response');
  process.kill(server.pid, FIVE_MINUTES);
  await until(() => ordinary.destroyed);
  upload.end();
  assert.is((await answer)[0].statusCode, 201);
});

test("an upload that stalls is ended, and frees its Account's share", async () => {
  const upload = await begunImport();
  const again = () => event.person.request('POST', IMPORT, file + PADDING.subarray(0, 3e6));
  assert.is((await again()).status, 429);
  process.kill(server.pid, SILENT_MINUTE);
  await until(() => upload.destroyed);
  assert.is((await again()).status, 201);
});

test.run();
