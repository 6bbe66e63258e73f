import * as assert from 'uvu/assert';
import { RIGHTS_LOST } from '../../server/protocol/answers.ts';
import { setLocked } from '../support/admin.ts';
import { PASSWORD } from '../support/person.ts';
import { until } from '../support/socket.ts';
import { stories } from '../support/stories.ts';

const test = stories('Rename, Lock and Deletion');
const remove = (person) => person.post('/api/me/deletion', { password: PASSWORD });

async function helperOf(event, account) {
  const helper = await account('Helper');
  await event.send({ type: 'addCoOrganizer', username: helper.username });
  return event.as(helper);
}

test('a Rename shows at once in running and finished Tournaments', async (context) => {
  const [running, finished] = [
    await context.tournament({ guests: 1 }),
    await context.tournament({ guests: 1 }),
  ];
  const { person } = running;
  for (const event of [running, finished]) {
    await event.send({ type: 'addAccounts', usernames: [person.username] });
  }
  await finished.send({ type: 'addCoOrganizer', username: person.username });
  await finished.playToTheEnd();
  await running.startRound();
  const socket = await context.socket(await running.asGuest('1'));

  const username = `${person.username} Müller`;
  await person.ok('PATCH', '/api/me', { username });

  assert.is((await finished.standingOf('2')).name, username);
  assert.equal((await finished.read('/desk')).coOrganizers, [username]);
  await socket.reaches((await running.view()).version);
  assert.equal([socket.view.owner, socket.view.participants[1].name], [username, username]);
});

test('a Rename frees the old name and takes no one else’s', async ({ account, stranger }) => {
  const [me, other] = [await account(), await account()];
  const taken = await me.request('PATCH', '/api/me', { username: other.username.toUpperCase() });
  assert.is(taken.body.code, 'username-taken');

  await me.ok('PATCH', '/api/me', { username: me.username.toUpperCase() });
  await me.ok('PATCH', '/api/me', { username: `${me.username}b` });
  await stranger().post('/api/sign-ins', { username: `${me.username}b`, password: PASSWORD });
  await other.ok('PATCH', '/api/me', { username: me.username });
});

test('a locked Account neither reports nor disputes, and an Organizer acts for it', async (context) => {
  const event = await context.tournament({ visibility: 'public', guests: 1 });
  const player = await event.asNewAccount();
  await event.startRound([['1', '2']]);
  const socket = await context.socket(player);
  await (await event.asGuest('1')).send({ type: 'reportResult', round: 1, wins: [2, 0] });

  await setLocked(player.person);
  await until(() => socket.latest('viewer').participant === null);
  const dispute = { type: 'disputeResult', round: 1 };
  assert.is((await socket.send(dispute)).refusal.code, 'account-locked');
  await player.refused({ type: 'reportResult', round: 1, wins: [0, 2] }, 'account-locked');
  const asked = { name: 'Mine', ruleset: 'mtr', tableSize: 2 };
  const { body } = await player.person.request('POST', '/api/tournaments', asked);
  assert.is(body.code, 'account-locked');

  await event.send({ type: 'setResult', round: 1, table: 1, wins: [0, 2] });
  assert.is((await event.standingOf('2')).points, 3);

  await setLocked(player.person, false);
  await until(() => socket.latest('viewer').participant === '2');
});

test('a Lock closes the socket on a private Tournament', async ({ tournament, socket }) => {
  const player = await (await tournament()).asNewAccount();
  const open = await socket(player);
  await setLocked(player.person);
  assert.is(await until(() => open.closeCode), RIGHTS_LOST);
  assert.equal(await player.person.get('/api/me/tournaments'), []);
});

test('a deleted Account plays on as a Guest of its last username', async (context) => {
  const event = await context.tournament({ guests: 3 });
  const player = await event.asNewAccount();
  await event.playRound(['4']);
  await event.startRound();
  const username = `${player.person.username} at last`;
  await player.person.ok('PATCH', '/api/me', { username });
  const standings = await event.read('/standings');
  const [desk, own] = [await context.socket(event), await context.socket(player)];

  await remove(player.person);

  assert.equal(await event.read('/standings'), standings);
  await desk.reaches((await event.view()).version);
  assert.equal(desk.view.participants[3], { id: '4', name: username });
  assert.is(await until(() => own.closeCode), RIGHTS_LOST);
  await (await event.asGuest('4')).send({ type: 'reportResult', round: 2, wins: [2, 1] });

  const namesake = context.stranger();
  await namesake.post('/api/accounts', { username, password: PASSWORD });
  assert.is(await event.as(namesake).statusOf(), 404);
});

test('a Deletion takes the password', async ({ account }) => {
  const me = await account();
  const { body } = await me.request('POST', '/api/me/deletion', { password: 'a guess' });
  assert.is(body.code, 'wrong-password');
  assert.is((await me.get('/api/me')).account.username, me.username);
});

test('the longest-serving Co-organizer follows a deleted Owner', async (context) => {
  const event = await context.tournament();
  const gone = await helperOf(event, context.account);
  const first = await helperOf(event, context.account);
  const second = await helperOf(event, context.account);
  await event.send({ type: 'offerHandover', username: second.person.username });
  const socket = await context.socket(first);

  await remove(gone.person);
  await remove(event.person);

  await until(() => socket.latest('viewer').organizer === 'owner');
  const { coOrganizers, handoverTo } = await first.read('/desk');
  assert.equal([coOrganizers, handoverTo], [[second.person.username], null]);
  assert.is((await second.view()).owner, first.person.username);
});

test('without one it goes to the Tombstone, or is deleted if private', async (context) => {
  const owner = await context.account();
  const make = (visibility, signUp) => context.tournament({ owner, visibility, signUp, guests: 2 });
  const viewers = [
    (await make('public', true)).as(context.stranger()),
    await (await make('unlisted', true)).withShareLink(),
  ];
  const guest = await (await make('private', false)).asGuest('1');
  const [watching, playing] = [await context.socket(viewers[0]), await context.socket(guest)];

  await remove(owner);

  for (const viewer of viewers) {
    const { owner, participants } = await viewer.view();
    assert.equal([owner, participants.length], [null, 2]);
    await viewer.refused({ type: 'joinAsGuest', name: 'Late' }, 'sign-up-closed');
  }
  await until(() => watching.view.owner === null);
  assert.is(await guest.statusOf(), 404);
  assert.is(await until(() => playing.closeCode), RIGHTS_LOST);
});

test('an Owner and the only Co-organizer who are deleted at once leave the Tombstone', async (context) => {
  const event = await context.tournament({ visibility: 'public' });
  const helper = await helperOf(event, context.account);
  await Promise.all([remove(event.person), remove(helper.person)]);
  assert.is((await event.view()).owner, null);
});

test('an offer to a deleted Account ends', async ({ tournament, account }) => {
  const [event, heir] = [await tournament(), await account()];
  await event.send({ type: 'offerHandover', username: heir.username });
  await remove(heir);
  assert.is((await event.read('/desk')).handoverTo, null);
});

test('a Judge finds the event, and their Rename and Deletion reach it', async (context) => {
  const [event, judge] = [await context.tournament(), await context.account()];
  await event.send({ type: 'addJudge', username: judge.username });
  const [{ id, judging, organizing }] = await judge.get('/api/me/tournaments');
  assert.equal([id, judging, organizing], [event.id, true, false]);

  const username = `Head ${judge.username}`;
  await judge.ok('PATCH', '/api/me', { username });
  assert.equal((await event.read('/desk')).judges, [username]);
  await remove(judge);
  assert.equal((await event.read('/desk')).judges, []);
});

test.run();
