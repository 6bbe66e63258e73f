// The real library against a push service of the test's own, on loopback.
import { createPublicKey, randomBytes, verify } from 'node:crypto';
import { once } from 'node:events';
import { Agent, createServer } from 'node:https';
import { buffer } from 'node:stream/consumers';
import ece from 'http_ece';
import * as assert from 'uvu/assert';
import { generateVAPIDKeys } from 'web-push';
import { webPushSender } from '../../server/push/sender.ts';
import { until } from '../support/socket.ts';
import { Device } from './support/device.ts';
import { pushStories } from './support/stories.ts';

const test = pushStories('Web Push');
const VAPID = { subject: 'mailto:desk@example.com', ...generateVAPIDKeys() };
const PUSH = { payload: { title: 'T', body: 'B', path: '/', tag: 't' }, secondsToLive: 60 };
let service, agent, received, connections, answer;

test.before.each(async () => {
  // A pre-shared key gives real TLS without a certificate.
  const psk = randomBytes(32);
  const tls = { ciphers: 'PSK+HIGH', maxVersion: 'TLSv1.2' };
  [received, connections] = [[], 0];
  answer = (response) => response.writeHead(201).end();
  service = createServer({ ...tls, pskCallback: () => psk }, async (request, response) => {
    received.push({ headers: request.headers, body: await buffer(request) });
    answer(response);
  });
  await once(service.on('connection', () => connections++).listen(0, '127.0.0.1'), 'listening');
  agent = new Agent({
    ...tls,
    host: '127.0.0.1',
    port: service.address().port,
    pskCallback: () => ({ psk, identity: 'test' }),
    checkServerIdentity: () => undefined,
  });
});
test.after.each(() => service.close().closeAllConnections());

function send(sender, endpoint?) {
  const device = new Device();
  return sender({ endpoint: endpoint ?? device.endpoint, ...device.keys }, PUSH);
}

function isSignedBy(token, publicKey) {
  const point = Buffer.from(publicKey, 'base64url');
  const [x, y] = [1, 33].map((at) => point.toString('base64url', at, at + 32));
  const key = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  const [header, claims, signature] = token.split('.');
  const signer = { key, dsaEncoding: 'ieee-p1363' };
  return verify(
    'sha256',
    Buffer.from(`${header}.${claims}`),
    signer,
    Buffer.from(signature, 'base64url'),
  );
}

test("a Round's push is signed by the server, and only the device can read it", async (context) => {
  const event = await context.tournament({ name: 'Kölner Cup', guests: ['Zoë 🎲'] });
  const { person, device } = await context.player(event, 'de');
  device.answer = (subscription, push, vapid) => webPushSender(vapid, agent)(subscription, push);
  await event.startRound([['1', '2']]);

  const { headers, body } = await until(() => received[0]);
  const secrets = { privateKey: device.keyPair, authSecret: device.keys.auth };
  assert.equal(JSON.parse(ece.decrypt(body, { version: 'aes128gcm', ...secrets })), {
    title: 'Runde 1: Tisch 1',
    body: 'Platz 2, gegen Zoë 🎲 · Kölner Cup',
    path: `/t/${event.id}`,
    tag: `${event.id}-round`,
  });
  assert.not.ok(body.includes('Tisch'));

  const [, token] = /^vapid t=([^,]+),/.exec(headers.authorization);
  assert.ok(isSignedBy(token, (await person.get('/api/me')).pushKey));
  assert.is(JSON.parse(Buffer.from(token.split('.')[1], 'base64url')).aud, 'https://push.example');
  assert.ok(headers.urgency === 'high' && headers.ttl > 0 && headers.ttl <= 3_600);
  assert.match(headers.topic, /^[\w-]{32}$/);
});

test("the service's status says whether to try again; no redirect is followed", async () => {
  for (const [status, headers, delivery] of [
    [201, {}, 'sent'],
    [404, {}, 'gone'],
    [410, {}, 'gone'],
    [403, {}, 'rejected'],
    [307, { location: '/elsewhere' }, 'rejected'],
    [429, { 'retry-after': '30' }, { retryAfterSeconds: 30 }],
    [503, {}, { retryAfterSeconds: 0 }],
  ]) {
    answer = (response) => response.writeHead(status, headers).end();
    assert.equal(await send(webPushSender(VAPID, agent)), delivery, `${status}`);
  }
  assert.is(received.length, 7);
});

test('a broken connection is tried again, and an endless answer is not waited for', async () => {
  answer = (response) => response.destroy();
  assert.equal(await send(webPushSender(VAPID, agent)), { retryAfterSeconds: 0 });
  answer = (response) => response.writeHead(201).write('and so on');
  assert.is(await send(webPushSender(VAPID, agent)), 'sent');
});

test('by default it does not connect to this machine, by address or by name', async () => {
  const { port } = service.address();
  for (const host of ['127.0.0.1', 'localhost']) {
    assert.is.not(await send(webPushSender(VAPID), `https://${host}:${port}/a`), 'sent');
  }
  assert.is(connections, 0);
  await send(webPushSender(VAPID, new Agent()), `https://127.0.0.1:${port}/a`);
  assert.is(connections, 1, 'a plain agent does');
});

test.run();
