import * as assert from 'uvu/assert';
import { adminOf } from '../support/admin.ts';
import { PASSWORD } from '../support/person.ts';
import { until } from '../support/socket.ts';
import { stories } from '../support/stories.ts';

const test = stories('Passwords and recovery');
const password = 'another good password';

async function linkFor({ server, username }) {
  const { path } = await (
    await adminOf(server)
  ).post(`/api/admin/accounts/${username}/recovery-link`);
  return { token: path.split('token=')[1] };
}

test('a new password takes the old, and signs the other devices out', async (context) => {
  const event = await context.tournament();
  const { person: me } = event;
  const { username } = me;
  const other = context.stranger();
  await other.post('/api/sign-ins', { username, password: PASSWORD });
  const socket = await context.socket(event.as(other));

  assert.is(
    await me.codeOf('POST', '/api/me/password', { current: 'guess', password }),
    'wrong-password',
  );
  await me.post('/api/me/password', { current: PASSWORD, password });

  assert.equal([await me.signedInAs(), await other.signedInAs()], [username, undefined]);
  await until(() => socket.closeCode);
  assert.is(
    await other.codeOf('POST', '/api/sign-ins', { username, password: PASSWORD }),
    'wrong-password',
  );
  await other.post('/api/sign-ins', { username, password });
});

test('the code from sign-up works once, however it is typed', async ({ stranger }) => {
  const [lost, phone] = [stranger(), stranger()];
  const username = 'Forgetful';
  const { recoveryCode } = await lost.post('/api/accounts', { username, password: PASSWORD });
  const proof = { username: 'forgetful', code: recoveryCode.toLowerCase().replaceAll('-', ' ') };

  const next = await phone.post('/api/recoveries', { proof, password });
  assert.equal([await phone.signedInAs(), await lost.signedInAs()], [username, undefined]);
  await stranger().post('/api/sign-ins', { username, password });
  assert.is(
    await lost.codeOf('POST', '/api/recoveries', { proof, password }),
    'wrong-recovery-code',
  );
  await lost.post('/api/recoveries', { proof: { username, code: next.recoveryCode }, password });
});

test('a code is for its own Account, until replaced, and for one of two in a race', async (context) => {
  const [me, other] = [await context.account(), await context.account()];
  const newCode = async () =>
    (await me.post('/api/me/recovery-code', { password: PASSWORD })).recoveryCode;
  const [old, code] = [await newCode(), await newCode()];
  const recover = async ({ username }, code) => {
    const body = { proof: { username, code }, password };
    return (await context.stranger().request('POST', '/api/recoveries', body)).status;
  };
  assert.is(
    await me.codeOf('POST', '/api/me/recovery-code', { password: 'guess' }),
    'wrong-password',
  );
  assert.equal([await recover(me, old), await recover(other, code)], [401, 401]);
  assert.equal((await Promise.all([recover(me, code), recover(me, code)])).sort(), [201, 401]);
});

test("an Admin's link works once, and only the latest", async ({ account, stranger }) => {
  const [me, phone] = [await account(), stranger()];
  const [old, proof] = [await linkFor(me), await linkFor(me)];
  assert.is(
    await phone.codeOf('POST', '/api/recoveries', { proof: old, password }),
    'link-expired',
  );
  assert.is(
    await phone.codeOf('POST', '/api/recoveries', { proof, password: 'short' }),
    'invalid-input',
  );

  await phone.post('/api/recoveries', { proof, password });
  assert.equal([await phone.signedInAs(), await me.signedInAs()], [me.username, undefined]);
  assert.is(await phone.codeOf('POST', '/api/recoveries', { proof, password }), 'link-expired');
});

test("a new password ends an Admin's link, which makes nobody Admin", async ({ account }) => {
  const me = await account();
  const proof = await linkFor(me);
  assert.is(await me.codeOf('POST', '/api/admin/claim', proof), 'link-expired');
  await me.post('/api/me/password', { current: PASSWORD, password });
  assert.is(await me.codeOf('POST', '/api/recoveries', { proof, password }), 'link-expired');
});

test("my data has my Matches, and no secret or other people's business", async (context) => {
  const fee = { amount: 500, currency: 'EUR' };
  const event = await context.tournament({ guests: ['Opponent', 'Debtor'], fee });
  const { person: me } = await event.asNewAccount();
  const { recoveryCode } = await me.post('/api/me/recovery-code', { password: PASSWORD });
  for (const participant of ['1', '3'])
    await event.send({ type: 'setPaid', participants: [participant], paid: true });
  await event.playRound(['3']);
  await event.send({ type: 'updateSettings', settings: { name: 'Spring Cup' } });

  const { body, text, headers } = await me.request('GET', '/api/me/data');
  assert.match(headers.get('content-disposition'), 'attachment');
  const [{ name, paid, rounds }] = body.tournaments;
  assert.equal([body.account.username, name, paid], [me.username, 'Spring Cup', true]);
  assert.equal(
    rounds.map(({ names }) => names.toSorted()),
    [['Opponent', me.username]],
  );
  for (const secret of [recoveryCode, ...me.cookies.values(), 'argon2', 'Debtor', 'key=']) {
    assert.not.ok(text.includes(secret), secret);
  }
  assert.not.match(text, /[\w-]{40,}/, 'no hash or token');
  assert.is((await context.stranger().request('GET', '/api/me/data')).status, 401);
});

test.run();
