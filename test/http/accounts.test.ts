import * as assert from 'uvu/assert';
import { PASSWORD } from '../support/person.ts';
import { stories } from '../support/stories.ts';

const test = stories('Accounts');

test('a new Account is signed in, by a cookie that works over plain HTTP', async ({ stranger }) => {
  const person = stranger();
  const credentials = { username: ' Zoë Q ', password: PASSWORD };
  const { status, headers } = await person.request('POST', '/api/accounts', credentials);

  assert.is(status, 201);
  assert.match(headers.get('set-cookie'), /HttpOnly; SameSite=Lax/);
  assert.not.match(headers.get('set-cookie'), /Secure/);
  assert.is(await person.signedInAs(), 'Zoë Q');
});

test('behind an HTTPS proxy the cookie is Secure', async ({ account, stranger }) => {
  const credentials = { username: (await account()).username, password: PASSWORD };
  const proxied = { 'x-forwarded-proto': 'https' };
  const { headers } = await stranger().request('POST', '/api/sign-ins', credentials, proxied);
  assert.match(headers.get('set-cookie'), /Secure/);
});

test('a username is taken whatever its case, also in a race', async ({ stranger }) => {
  const answers = await Promise.all(
    ['Racer', 'racer', 'RACER', 'Ｒacer'].map((username) =>
      stranger().request('POST', '/api/accounts', { username, password: PASSWORD }),
    ),
  );
  assert.equal(answers.map(({ status }) => status).sort(), [201, 409, 409, 409]);
});

test('a short password or an odd username is refused by its field', async ({ stranger }) => {
  for (const [field, credentials] of [
    ['password', { username: 'Short', password: '1234567' }],
    ['username', { username: '<b>', password: PASSWORD }],
    ['username', { username: 'nul\0', password: PASSWORD }],
    ['username', { password: PASSWORD }],
  ]) {
    const { status, body } = await stranger().request('POST', '/api/accounts', credentials);
    assert.equal([status, body.details.field], [400, field]);
  }
});

test('signing in takes the right password, and any case', async ({ account, stranger }) => {
  const { username } = await account('Casey');
  const device = stranger();
  const wrong = await device.request('POST', '/api/sign-ins', { username, password: 'not this' });
  assert.equal([wrong.status, wrong.body.code], [401, 'wrong-password']);
  assert.is(await device.signedInAs(), undefined);

  await device.post('/api/sign-ins', { username: username.toUpperCase(), password: PASSWORD });
  assert.is(await device.signedInAs(), username);
});

test('guessing a password is stopped, even all at once', async ({ account, stranger }) => {
  const { username } = await account();
  const guess = (_, i) =>
    stranger().request('POST', '/api/sign-ins', { username, password: `${i}` });
  const answers = await Promise.all(Array.from({ length: 30 }, guess));
  assert.is(answers.filter(({ status }) => status === 401).length, 20);
  assert.ok(answers.find(({ status }) => status === 429).headers.get('retry-after') > 0);
});

test("others' guesses do not keep a device out that has been signed in", async (context) => {
  const [laptop, guesser] = [await context.account(), await context.account()];
  const { username } = laptop;
  const signIn = async (device, password) =>
    (await device.request('POST', '/api/sign-ins', { username, password })).status;
  await laptop.ok('DELETE', '/api/sign-ins/current');
  await Promise.all(Array.from({ length: 20 }, () => signIn(guesser, 'guess')));
  assert.equal([await signIn(guesser, PASSWORD), await signIn(laptop, PASSWORD)], [429, 201]);

  await Promise.all(Array.from({ length: 20 }, () => signIn(laptop, 'guess')));
  assert.is(await signIn(laptop, PASSWORD), 429, 'its own guesses are limited too');
});

test('signing out ends that sign-in on the server, and no other', async ({ account, stranger }) => {
  const laptop = await account();
  const [phone, thief] = [stranger(), stranger()];
  await phone.post('/api/sign-ins', { username: laptop.username, password: PASSWORD });
  thief.cookies = new Map(laptop.cookies);

  await laptop.ok('DELETE', '/api/sign-ins/current');
  assert.is(await thief.signedInAs(), undefined);
  assert.is(await phone.signedInAs(), laptop.username);
});

test('signing out everywhere ends every sign-in', async ({ account, stranger }) => {
  const laptop = await account();
  const phone = stranger();
  await phone.post('/api/sign-ins', { username: laptop.username, password: PASSWORD });
  await laptop.ok('DELETE', '/api/sign-ins');
  assert.is(await phone.signedInAs(), undefined);
});

test.run();
