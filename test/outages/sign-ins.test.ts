import postgres from 'postgres';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { PASSWORD, Person } from '../support/person.ts';
import { newDatabase, startPostgres } from '../support/postgres.ts';
import { TestServer } from '../support/server.ts';
import { until } from '../support/socket.ts';

const test = suite('Sign-ins');
let server, sql;

test.before(async () => {
  const DATABASE_URL = await newDatabase((await startPostgres()).url);
  server = await TestServer.start({ DATABASE_URL, TEST_EXPECTS_FAILURES: '1' });
  sql = postgres(DATABASE_URL);
});
test.after(() => Promise.all([server.stop(), sql.end()]));

const waitingForLocks = (count) =>
  until(async () => (await sql`select from pg_locks where not granted`).count >= count);

for (const [what, path, bodyFor] of [
  ['a sign-in', '/api/sign-ins', (username) => ({ username, password: PASSWORD })],
  ['a new password', '/api/me/password', () => ({ current: PASSWORD, password: 'taken over' })],
  ['a new recovery code', '/api/me/recovery-code', () => ({ password: PASSWORD })],
  ['a Deletion', '/api/me/deletion', () => ({ password: PASSWORD })],
]) {
  test(`${what} by the old password is refused when a recovery overtakes it`, async () => {
    const [username, password] = [what, 'the new password'];
    const [owner, other] = [new Person(server), new Person(server)];
    const made = await other.post('/api/accounts', { username, password: PASSWORD });
    let recovery, late;
    await sql.begin(async (transaction) => {
      // The recovery has then set the password, and not yet committed.
      await transaction`lock table one_time_links`;
      const proof = { username, code: made.recoveryCode };
      recovery = owner.post('/api/recoveries', { proof, password });
      await waitingForLocks(1);
      late = other.codeOf('POST', path, bodyFor(username));
      await waitingForLocks(2);
    });
    assert.equal(Object.keys(await recovery).sort(), ['recoveryCode', 'username']);
    assert.is(await late, 'wrong-password');
    assert.equal([await owner.signedInAs(), await other.signedInAs()], [username, undefined]);
    assert.equal(await other.post('/api/sign-ins', { username, password }), { username });
  });
}

for (const path of ['/api/sign-ins/current', '/api/sign-ins']) {
  test(`a sign-out that failed can be tried again: ${path}`, async () => {
    const person = await Person.withAccount(server);
    const copy = Object.assign(new Person(server), { cookies: new Map(person.cookies) });
    await sql`create table failing (sign_in text references sign_ins)`;
    await sql`insert into failing select token_hash from sign_ins`;
    const code = await person.codeOf('DELETE', path);
    await sql`drop table failing`;
    assert.equal([code, await person.signedInAs()], ['server-error', person.username]);
    await person.ok('DELETE', path);
    assert.equal([await person.signedInAs(), await copy.signedInAs()], [undefined, undefined]);
  });
}

test.run();
