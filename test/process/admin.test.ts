// One story on a server of its own: the first Admin and closed sign-up concern a whole installation.
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { adminTokenOf } from '../support/admin.ts';
import { TestEvent } from '../support/event.ts';
import { PASSWORD, Person } from '../support/person.ts';
import { TestServer } from '../support/server.ts';

const test = suite('Admins');
let server: TestServer, first: Person, admin: Person;
test.before(async () => {
  server = await TestServer.start();
  first = await Person.withAccount(server, 'First');
  admin = await Person.withAccount(server, 'Admin');
});
test.after(() => server.stop());

const manage = (person) => `/api/admin/accounts/${person.username}`;

test('the printed link makes the first Admin, once; signing up first does not', async () => {
  const token = adminTokenOf(server);
  const claim = (person, token) => person.codeOf('POST', '/api/admin/claim', { token });
  const recovery = { proof: { token }, password: PASSWORD };
  assert.is(await claim(new Person(server), token), 'sign-in-needed');
  assert.is(await claim(first, 'a guess'), 'link-expired');
  assert.is(await first.codeOf('POST', '/api/recoveries', recovery), 'link-expired');

  assert.is(await claim(admin, token), undefined);
  assert.is(await claim(first, token), 'link-expired');
  const isAdmin = async (person) => (await person.get('/api/me')).account.admin;
  assert.equal([await isAdmin(first), await isAdmin(admin)], [false, true]);
});

test('every other Admin route is closed to all but Admins', async () => {
  const bodies = {
    '/api/admin/settings': { accountsOpen: false },
    '/api/admin/pass': { password: '' },
    '/api/admin/address': { publicUrl: null },
  };
  const { paths } = await first.get('/api/openapi.json');
  const routes = Object.keys(paths).filter((path) => /^\/api\/admin\/(?!claim)/.test(path));
  assert.ok(routes.length >= 5);
  for (const path of routes) {
    for (const method of Object.keys(paths[path]).map((name) => name.toUpperCase())) {
      const body = method === 'GET' ? undefined : (bodies[path] ?? {});
      const request = [method, path.replace(/{\w+}/, admin.username), body];
      assert.is(await first.codeOf(...request), 'admins-only', path);
      assert.is(await new Person(server).codeOf(...request), 'sign-in-needed', path);
    }
  }
});

test("today's Statistics snapshot counts Accounts and Tournaments, all and Finished", async () => {
  const make = () => TestEvent.create(server, { owner: first, guests: 2 });
  await make();
  await (await make()).playToTheEnd();
  await (await make()).send({ type: 'cancelTournament' });
  await (await make()).send({ type: 'deleteTournament' });

  const { day, ...counts } = (await admin.get('/api/admin/statistics')).at(-1);
  assert.equal(counts, { accounts: 2, tournaments: 3, finished: 1 });
  assert.match(day, /^\d{4}-\d\d-\d\d$/);
});

test('an Admin appoints and locks others, but not themselves', async () => {
  assert.is(await admin.codeOf('PATCH', manage(admin), { locked: true }), 'not-on-yourself');
  await admin.ok('PATCH', manage(first), { admin: true });
  await first.get('/api/admin/accounts');

  await admin.ok('PATCH', manage(first), { locked: true });
  assert.is(await first.codeOf('GET', '/api/admin/accounts'), 'account-locked');
  const { rows } = await admin.get('/api/admin/accounts?search=IRS');
  assert.equal(
    rows.map(({ username, locked, admin }) => [username, locked, admin]),
    [[first.username, true, true]],
  );
});

test('the Accounts come in pages', async () => {
  await Promise.all(Array.from({ length: 30 }, () => Person.withAccount(server)));
  const one = await admin.get('/api/admin/accounts');
  const two = await admin.get(`/api/admin/accounts?after=${one.next}`);
  const names = new Set([...one.rows, ...two.rows].map(({ username }) => username));
  assert.equal([one.rows.length, two.rows.length, two.next, names.size], [30, 2, null, 32]);
});

test('closed sign-up outlasts a restart, which prints no link, and lets Guests in', async () => {
  const newcomer = new Person(server);
  const signUp = ['POST', '/api/accounts', { username: 'Newcomer', password: PASSWORD }];
  await admin.ok('PATCH', '/api/admin/settings', { accountsOpen: false });
  await server.stop();
  await server.start();

  assert.is(adminTokenOf(server), undefined);
  assert.is(await newcomer.codeOf(...signUp), 'accounts-closed');
  assert.is((await newcomer.get('/api/me')).accountsOpen, false);
  const event = await TestEvent.create(server, {
    owner: admin,
    visibility: 'public',
    signUp: true,
  });
  await event.as(newcomer).send({ type: 'joinAsGuest', name: 'Newcomer' });

  const leaving = await admin.codeOf('POST', '/api/me/deletion', { password: PASSWORD });
  assert.is(leaving, 'last-admin');

  await admin.ok('PATCH', '/api/admin/settings', { accountsOpen: true });
  await newcomer.ok(...signUp);
});

test('with no Admin left, the next start prints a new link', async () => {
  await admin.post('/api/me/deletion', { password: PASSWORD });
  await server.stop();
  await server.start();

  const heir = await Person.withAccount(server, 'Heir');
  await heir.post('/api/admin/claim', { token: adminTokenOf(server) });
  await heir.get('/api/admin/statistics');
});

test.run();
