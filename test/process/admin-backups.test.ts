import { gunzipSync, gzipSync } from 'node:zlib';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { adminOf } from '../support/admin.ts';
import { loadCards } from '../support/cards.ts';
import { TestEvent } from '../support/event.ts';
import { PASSWORD, Person } from '../support/person.ts';
import { TestServer } from '../support/server.ts';
import { TestSocket, until } from '../support/socket.ts';

const test = suite("The Admin page's backups");

let server: TestServer;
let admin: Person;
test.before(async () => (admin = await adminOf((server = await TestServer.start()))));
test.after(() => server.stop());

const passOf = async (person) =>
  `?pass=${(await person.post('/api/admin/pass', { password: PASSWORD })).pass}`;

async function download(person, query = '') {
  const url = `${person.server.url}/api/admin/backup${await passOf(person)}${query}`;
  return Buffer.from(
    await (await fetch(url, { headers: { cookie: person.cookie } })).arrayBuffer(),
  );
}

const restore = async (person, file?, query = '') =>
  (await person.request('POST', `/api/admin/restore${await passOf(person)}${query}`, file)).body;

const namesIn = async (event) => (await event.view()).participants.map(({ name }) => name);

test('only an Admin who has just given their password gets or restores one', async () => {
  const [player, pass] = [await Person.withAccount(server), await passOf(admin)];
  const otherDevice = new Person(server);
  await otherDevice.post('/api/sign-ins', { username: admin.username, password: PASSWORD });
  const prolonged = pass.replace(/\d+/, (until) => `${Number(until) + 1}`);
  for (const [method, path] of [
    ['GET', '/api/admin/backup'],
    ['POST', '/api/admin/restore'],
  ]) {
    assert.is(await new Person(server).codeOf(method, path + pass), 'sign-in-needed');
    assert.is(await player.codeOf(method, path + pass), 'admins-only');
    assert.is(await admin.codeOf(method, path), 'password-needed');
    assert.is(await admin.codeOf(method, path + prolonged), 'password-needed');
    assert.is(await otherDevice.codeOf(method, path + pass), 'password-needed');
    assert.is(await admin.codeOf(method, `${path}${pass}&name=../control.json`), 'not-found');
  }
  assert.is(await admin.codeOf('POST', '/api/admin/pass', { password: 'no' }), 'wrong-password');
  assert.is(await player.codeOf('POST', '/api/admin/pass', { password: PASSWORD }), 'admins-only');
  assert.is(await player.codeOf('GET', '/api/admin/server'), 'admins-only');
  assert.is(await admin.codeOf('POST', '/api/opening'), 'not-found');
});

test('a bad file is refused by its cause, and changes nothing', async () => {
  const event = await TestEvent.create(server, { guests: ['Ada'] });
  const whole = await download(admin);
  const text = gunzipSync(whole).toString();
  for (const [file, code] of [
    [Buffer.alloc(0), 'not-a-backup'],
    [Buffer.from(JSON.stringify(await event.read('/export'))), 'not-a-backup'],
    [whole.subarray(0, whole.length / 2), 'backup-damaged'],
    [gzipSync(text.replace(/end\n$/, '')), 'backup-damaged'],
    [gzipSync(text.replace('\naccounts\t', '\npg_class\t')), 'backup-damaged'],
    [gzipSync(text.replace('\naccounts\t{', '\naccounts\t{{')), 'backup-damaged'],
    [gzipSync(text.replace(/"schema":\d+/, '"schema":999')), 'backup-too-new'],
  ]) {
    assert.is((await restore(admin, file)).code, code);
  }
  await event.send({ type: 'addGuests', names: ['Ben'] });
  assert.equal(await namesIn(event), ['Ada', 'Ben']);
});

test('a restore needs no restart, and what it replaced holds every acknowledged change', async () => {
  const event = await TestEvent.create(server, { guests: ['Ada'] });
  await loadCards(server);
  const catalogue = await admin.get('/api/admin/cards');
  // Safari unpacks what it downloads.
  const file = gunzipSync(await download(admin));
  const screen = await TestSocket.open(event);
  const acknowledged = ['Ada'];
  const adding = (async () => {
    for (let n = 0; ; n++) {
      await event.send({ type: 'addGuests', names: [`Late ${n}`] });
      acknowledged.push(`Late ${n}`);
    }
  })().catch(() => {});
  assert.equal(Object.keys(await restore(admin, file)), ['madeAt']);
  await adding;
  await until(() => screen.closeCode, 'the open screen to be told to join again');
  assert.ok(acknowledged.length > 1);
  await event.send({ type: 'addGuests', names: ['Cy'] });
  assert.equal(await namesIn(event), ['Ada', 'Cy']);
  assert.equal(await admin.get('/api/admin/cards'), catalogue);
  await loadCards(server);

  const { backups, version } = await admin.get('/api/admin/server');
  assert.is(version, (await admin.get('/api/openapi.json')).info.version);
  const { name } = backups.find(({ kind }) => kind === 'before-restore');
  assert.match(gunzipSync(await download(admin, `&name=${name}`)).toString(), 'Late 0');
  await restore(admin, undefined, `&name=${name}`);
  assert.equal((await namesIn(event)).slice(0, acknowledged.length), acknowledged);
});

test("on a new laptop the backup's links and sign-ins work, and the restorer stays in charge", async () => {
  const event = await TestEvent.create(server, { guests: ['Ada'] });
  const { person: ada } = await event.asGuest('1');
  const laptop = await TestServer.start();
  try {
    const { adminPath } = await restore(await adminOf(laptop), await download(admin));
    assert.is((await ada.at(laptop).get(event.api)).viewer.participant, '1');
    assert.is(
      (await admin.at(laptop).get('/api/me')).pushKey,
      (await admin.get('/api/me')).pushKey,
    );
    const restorer = await Person.withAccount(laptop);
    await restorer.post('/api/admin/claim', { token: adminPath.split('=')[1] });
    await restorer.get('/api/admin/server');
  } finally {
    await laptop.stop();
  }
});

test.run();
