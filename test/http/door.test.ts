import * as assert from 'uvu/assert';
import { PASSWORD } from '../support/person.ts';
import { until } from '../support/socket.ts';
import { stories } from '../support/stories.ts';

const test = stories('The door');
const FULL = { visibility: 'unlisted', signUp: true, limit: 2, waitingList: true, guests: 2 };

test('a Guest who waits has a link, sees their place, and keeps the link as a player', async (t) => {
  const event = await t.tournament(FULL);
  const [wu, xi] = [await event.withShareLink(), await event.withShareLink()];
  await wu.send({ type: 'joinAsGuest', name: 'Wu' });
  const joining = { type: 'joinAsGuest', name: 'Xi', id: 'a long and random id of Xi' };
  const receipt = await xi.send(joining);
  assert.equal([receipt.waiting, receipt.participants], [2, undefined]);
  assert.equal(await xi.send(joining), receipt);
  await xi.refused({ type: 'joinAsGuest', name: 'Xi' }, 'already-waiting');
  await xi.refused({ type: 'drop' }, 'participants-only');
  for (const under of ['', '/standings', '/record'])
    assert.not.match(JSON.stringify(await wu.read(under)), '"Xi"');

  const tablet = await event.through(`/t/${event.id}?key=${receipt.key}`);
  const socket = await t.socket(tablet);
  await wu.send({ type: 'leaveWaitingList' });
  await until(() => socket.latest('viewer').waiting?.place === 1);

  const freed = await (await event.asGuest('1')).send({ type: 'drop' });
  assert.equal(Object.keys(freed), ['version'], "the one who leaves gets nothing of Xi's");
  await until(() => socket.latest('viewer').participant === '3');
  await event.send({ type: 'replaceGuestLink', participant: '3' });
  assert.is(await tablet.statusOf(), 404);
});

test('a waiting Account is listed, renamed, exported and deleted', async (t) => {
  const event = await t.tournament(FULL);
  const [ann, ben, cy] = [await t.account('Ann'), await t.account('Ben'), await t.account('Cy')];
  for (const person of [ann, ben, cy])
    await (await event.withShareLink(person)).send({ type: 'signUp' });
  const [{ waiting, playing, soldOut }] = await ann.get('/api/me/tournaments');
  assert.equal([waiting, playing, soldOut], [true, false, true]);
  assert.is((await ben.get('/api/me/data')).tournaments[0].waitingPlace, 2);

  const username = `${ben.username} B`;
  await ben.ok('PATCH', '/api/me', { username });
  await ann.post('/api/me/deletion', { password: PASSWORD });
  await event.send({ type: 'addAccounts', usernames: [cy.username] });
  assert.equal((await event.read('/desk')).waiting, [{ ticket: 2, name: username, account: true }]);

  const { id } = await event.person.post('/api/tournaments/import', await event.read('/export'));
  const copy = await event.person.get(`/api/tournaments/${id}/desk`);
  assert.equal(copy.waiting, [{ ticket: 1, name: username, account: false }]);
});

test('the check-in code is on the venue screen alone, and cannot be tried out', async (t) => {
  const event = await t.tournament({ visibility: 'public', checkIn: true, guests: 3 });
  const codeNow = async () => {
    const wall = await event.through((await event.read('/desk')).venuePath);
    return (await wall.read('/way-in')).checkInCode;
  };
  const code = await codeNow();
  const [ada, ben, cy] = await Promise.all([...'123'].map((id) => event.asGuest(id)));
  await ada.send({ type: 'checkIn', code });
  for (const text of [
    ...(await Promise.all(['', '/screen'].map((page) => ben.person.get(`/t/${event.id}${page}`)))),
    JSON.stringify([await event.read('/export'), await event.read('/log')]),
  ]) {
    assert.not.match(text, new RegExp(`\\b${code}\\b`, 'i'));
  }

  for (let guess = 0; guess < 10; guess++) await ben.attempt({ type: 'checkIn', code: 'aaaaa' });
  await ben.refused({ type: 'checkIn', code }, 'too-many-requests');
  await event.send({ type: 'replaceLink', link: 'venue' });
  await cy.refused({ type: 'checkIn', code }, 'wrong-check-in-code');
  await cy.send({ type: 'checkIn', code: await codeNow() });
  assert.equal((await event.read('/desk')).notCheckedIn, ['2']);
});

test("a regular's phone comes along, also after a week away, and to no stranger's event", async (t) => {
  const first = await t.tournament({ visibility: 'unlisted', guests: ['Ada', 'Ben', 'Cy'] });
  const [ada, cy, ben] = [
    await first.asGuest('1'),
    await first.asGuest('3'),
    await first.withShareLink(),
  ];
  await ben.send({ type: 'claimGuest', participant: '2' });
  await first.send({ type: 'answerClaim', claim: 1, approve: true });
  await first.send({ type: 'replaceGuestLink', participant: '3' });

  async function again(earlier, order, owner = first.person) {
    const next = await t.tournament({ owner, visibility: 'public' });
    const regulars = [...order].map((participant) => ({
      participant,
      name: 'Sam',
      hasPhone: true,
    }));
    const receipt = await next.send({ type: 'addRegulars', tournament: earlier.id, regulars });
    assert.is(receipt.key, undefined);
    return next;
  }
  const whoIn = async (event, { person }) =>
    (await (await event.through(`/t/${event.id}`, person)).viewer()).participant;

  const second = await again(first, '321');
  assert.equal([await whoIn(second, ada), await whoIn(second, cy)], ['3', null]);
  const third = await again(second, '23');
  assert.equal([await whoIn(third, ben), await whoIn(third, ada)], ['1', '2']);

  const replaced = await again(first, '1');
  await replaced.send({ type: 'replaceGuestLink', participant: '1' });
  assert.is(await whoIn(replaced, ada), null);
  assert.is(await whoIn(await again(first, '1', await t.account()), ada), null);
});

test('a link that an earlier Co-organizer could save stays behind, unlike a phone', async (t) => {
  const first = await t.tournament({ visibility: 'public', signUp: true, guests: ['Ada', 'Ben'] });
  const helper = await t.account('Helper');
  await first.send({ type: 'addCoOrganizer', username: helper.username });
  const [ben, cy] = [first.as(t.stranger()), first.as(t.stranger())];
  await ben.send({ type: 'claimGuest', participant: '2' });
  await first.send({ type: 'answerClaim', claim: 1, approve: true });
  await cy.send({ type: 'joinAsGuest', name: 'Cy' });
  const saved = await first.as(helper).read('/guest-links');
  await first.through(saved[3], cy.person);
  const holders = await Promise.all([...'123'].map((id) => first.through(saved[id])));
  await first.as(helper).send({ type: 'stopOrganizing' });

  async function again(earlier) {
    const next = await t.tournament({ owner: first.person, visibility: 'public' });
    const regulars = [...'123'].map((participant) => ({ participant, name: 'Sam' }));
    await next.send({ type: 'addRegulars', tournament: earlier.id, regulars });
    return next;
  }
  const whoIsIn = (event) =>
    Promise.all(
      [...holders, ben, cy].map(
        async ({ person }) => (await event.as(person).viewer()).participant,
      ),
    );
  const second = await again(first);
  assert.equal(await whoIsIn(second), [null, null, null, '2', '3']);

  const withHelper = await again(second);
  await withHelper.send({ type: 'addCoOrganizer', username: helper.username });
  assert.equal(await whoIsIn(withHelper), [...'12323']);
  assert.equal(await whoIsIn(await again(withHelper)), [null, null, null, '2', '3']);
});

test.run();
