import { randomInt } from 'node:crypto';
import * as assert from 'uvu/assert';
import { PASSWORD } from '../support/person.ts';
import { png } from '../support/png.ts';
import { stories } from '../support/stories.ts';

const test = stories('The store and the way in');

const WIFI = { name: ' Dragon; Guests ', password: 'mana-screw-17' };

const setVenue = (person, changes) => person.ok('PATCH', '/api/me/venue', changes);
const projectorOf = async (event) => event.through((await event.read('/desk')).venuePath);

async function whereTo(person, path, address = '192.0.2.1') {
  const { headers } = await person.request('GET', path, undefined, { 'x-forwarded-for': address });
  return headers.get('location');
}

test('the Wi-Fi is kept as typed, and its password stays until another is given', async ({
  tournament,
}) => {
  const event = await tournament();
  const projector = await projectorOf(event);
  const wifiNow = async () => (await projector.read('/way-in')).wifi;
  assert.is(await wifiNow(), null);

  const own = await setVenue(event.person, { wifi: WIFI });
  assert.equal(own.wifi, { name: WIFI.name, hasPassword: true });
  assert.equal(await wifiNow(), WIFI);
  await setVenue(event.person, { name: 'Dragon', wifi: { name: 'Other' } });
  assert.equal(await wifiNow(), { ...WIFI, name: 'Other' });
  const tooLong = { wifi: { name: 'ü'.repeat(17) } };
  assert.is(await event.person.codeOf('PATCH', '/api/me/venue', tooLong), 'invalid-input');

  await event.send({ type: 'cancelTournament' });
  assert.is(await wifiNow(), null, 'an old link learns no password');
});

test('nobody is made to show their Wi-Fi by becoming an Owner', async ({ tournament, account }) => {
  const [event, store] = [await tournament({ visibility: 'public' }), await account('Store')];
  await setVenue(store, { wifi: WIFI });
  const projector = await projectorOf(event);
  await event.send({ type: 'addCoOrganizer', username: store.username });
  await event.person.post('/api/me/deletion', { password: PASSWORD });
  assert.is((await event.as(store).viewer()).organizer, 'owner');
  assert.is((await projector.read('/way-in')).wifi, null);

  await store.ok('PUT', `${event.api}/venue`);
  assert.equal((await projector.read('/way-in')).wifi, WIFI);
});

test("a Co-organizer's store leaves with them", async ({ tournament, account }) => {
  const [event, store] = [await tournament(), await account('Store')];
  await setVenue(store, { wifi: WIFI });
  await event.send({ type: 'addCoOrganizer', username: store.username });
  await store.ok('PUT', `${event.api}/venue`);
  assert.equal((await event.read('/way-in')).wifi, WIFI);
  await event.send({ type: 'removeCoOrganizer', username: store.username });
  assert.is((await event.read('/way-in')).wifi, null);
});

test('a short code opens its event however it is typed, until the link is replaced', async ({
  tournament,
  stranger,
}) => {
  const event = await tournament({ visibility: 'unlisted' });
  const { code } = await event.read('/way-in');
  const { sharePath } = await event.viewer();
  assert.match(code, /^\w{3}-\w{3}-\w{3}$/);
  const spaced = encodeURIComponent(` ${code.toLowerCase().replaceAll('-', ' ')}`);
  for (const path of [`/j/${code}`, `/J/${code.replaceAll('-', '')}`, `/j?code=${spaced}`]) {
    assert.is(await whereTo(stranger(), path), sharePath, path);
  }

  await event.send({ type: 'replaceLink', link: 'share' });
  assert.match(await whereTo(stranger(), `/j/${code}`), 'problem=unknown');
  const { code: next } = await event.read('/way-in');
  assert.is(await whereTo(stranger(), `/j/${next}`), (await event.viewer()).sharePath);

  await event.send({ type: 'updateSettings', settings: { visibility: 'private' } });
  assert.match(await whereTo(stranger(), `/j/${next}`), 'problem=unknown');
  assert.is((await event.read('/way-in')).code, null);
});

test('an address has 300 wrong codes, and right ones cost it none', async ({
  tournament,
  stranger,
}) => {
  const event = await tournament({ visibility: 'public' });
  const { code } = await event.read('/way-in');
  const guesser = (typed) => whereTo(stranger(), `/j/${typed}`, '192.0.2.2');
  await Promise.all(Array.from({ length: 299 }, (_, i) => guesser(i)));
  for (let i = 0; i < 3; i++) assert.is(await guesser(code), `/t/${event.id}`);
  assert.match(await guesser('wrong'), 'problem=unknown');
  assert.match(await guesser(code), 'problem=wait');
  assert.is(await whereTo(stranger(), `/j/${code}`), `/t/${event.id}`);
});

test('a logo is a small PNG, and anything else changes nothing', async ({ account, server }) => {
  const store = await account('Store');
  const logo = png(120, 60);
  const { logoPath } = await store.ok('PUT', '/api/me/venue/logo', logo);
  for (const [body, code] of [
    ['<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>', 'logo-not-png'],
    ['', 'logo-not-png'],
    [logo.subarray(0, -5), 'logo-not-png'],
    [png(1025, 2), 'logo-too-large'],
    [png(600, 600, () => randomInt(256)), 'logo-too-large'],
  ]) {
    assert.is(await store.codeOf('PUT', '/api/me/venue/logo', body), code);
  }
  const served = await fetch(server.url + logoPath);
  assert.is(served.headers.get('content-type'), 'image/png');
  assert.ok(logo.equals(Buffer.from(await served.arrayBuffer())));

  assert.is((await store.ok('DELETE', '/api/me/venue/logo')).logoPath, null);
  assert.is(await store.codeOf('GET', logoPath), 'not-found');
});

test.run();
