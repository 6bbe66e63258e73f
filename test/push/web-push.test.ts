// The real library against a push service of the test's own, on loopback.
import { createPublicKey, randomBytes, verify } from 'node:crypto';
import { once } from 'node:events';
import { Agent, createServer } from 'node:https';
import { buffer } from 'node:stream/consumers';
import ece from 'http_ece';
import * as assert from 'uvu/assert';
import { generateVAPIDKeys } from 'web-push';
import { webPushSender } from '../../server/push/sender.ts';
import { vapidOf } from '../../server/push/vapid.ts';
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
    [403, {}, { rejectedWith: 403 }],
    [307, { location: '/elsewhere' }, { rejectedWith: 307 }],
    [406, { 'retry-after': '7' }, { retryAfterSeconds: 7 }],
    [408, {}, { retryAfterSeconds: 0 }],
    [503, { 'retry-after': 'Fri, 01 Jan 2021 00:00:00 GMT' }, { retryAfterSeconds: 0 }],
    [503, { 'retry-after': 'soon' }, { retryAfterSeconds: 0 }],
    [429, { 'retry-after': '30' }, { retryAfterSeconds: 30 }],
    [503, {}, { retryAfterSeconds: 0 }],
  ]) {
    answer = (response) => response.writeHead(status, headers).end();
    assert.equal(await send(webPushSender(VAPID, agent)), delivery, `${status}`);
  }
  assert.is(received.length, 11);
});

async function at(time, work) {
  const { now } = Date;
  Date.now = () => Date.parse(time);
  return work().finally(() => (Date.now = now));
}

test('Retry-After may be a date', async () => {
  const headers = { 'retry-after': 'Fri, 01 Jan 2021 18:01:30 GMT' };
  answer = (response) => response.writeHead(429, headers).end();
  const delivery = await at('2021-01-01T18:00Z', () => send(webPushSender(VAPID, agent)));
  assert.equal(delivery, { retryAfterSeconds: 90 });
});

test('each service gets the same token for over an hour, and a new one before that expires', async () => {
  const sender = webPushSender(VAPID, agent);
  async function tokenAt(time, endpoint?) {
    await at(`2021-01-01T${time}Z`, () => send(sender, endpoint));
    return /t=([^,]+)/.exec(received.at(-1).headers.authorization)[1];
  }
  const claimsOf = (token) => JSON.parse(Buffer.from(token.split('.')[1], 'base64url'));

  const first = await tokenAt('08:00');
  assert.is(await tokenAt('09:30'), first);
  assert.is(
    claimsOf(await tokenAt('09:30', 'https://other.example/1')).aud,
    'https://other.example',
  );
  assert.is(claimsOf(first).exp * 1000, Date.parse('2021-01-01T20:00Z'));
  assert.is.not(await tokenAt('19:00'), first);
});

test('no contact is offered that only the venue can reach, as Apple refuses those', async () => {
  const keys = { vapidPublicKey: VAPID.publicKey, vapidPrivateKey: VAPID.privateKey };
  const subjectOf = async (config) => (await vapidOf(undefined, { ...keys, ...config })).subject;
  const nobody = await subjectOf({});
  for (const host of [
    'laptop.local',
    'Cup.LAN:8443',
    'localhost',
    '192.168.0.7',
    '[::1]',
    'cup',
    'cup.test',
  ]) {
    assert.is(await subjectOf({ publicUrl: `https://${host}` }), nobody, host);
  }
  const publicUrl = 'https://cup.example.org';
  for (const vapidSubject of [undefined, 'mailto:desk@laptop.local', 'https://laptop.local']) {
    assert.is(await subjectOf({ publicUrl, vapidSubject }), publicUrl);
  }
  assert.is(await subjectOf({ publicUrl, vapidSubject: VAPID.subject }), VAPID.subject);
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
