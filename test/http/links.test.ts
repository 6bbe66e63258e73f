import * as assert from 'uvu/assert';
import { stories } from '../support/stories.ts';

const test = stories('Links and visibility');
const UNLISTED = { visibility: 'unlisted', signUp: true };

test('to an outsider a private Tournament is one that does not exist', async (context) => {
  const event = await context.tournament({ name: 'Secret Cup', guests: 2 });
  const outsider = await context.account();
  for (const [method, path, body] of [
    ['GET', '/api/tournaments/ID'],
    ['GET', '/api/tournaments/ID/desk'],
    ['POST', '/api/tournaments/ID/socket'],
    ['POST', '/api/tournaments/ID/commands', { type: 'pairRound' }],
    ['GET', '/t/ID'],
    ['GET', '/t/ID/screen'],
  ]) {
    const ask = (id) => outsider.request(method, path.replace('ID', id), body);
    const [real, none] = [await ask(event.id), await ask('bbbbbbbbbb')];
    assert.equal([real.status, none.status, real.body], [404, 404, none.body], path);
    assert.not.match(real.text, 'Secret Cup');
  }
});

test('an unlisted Tournament needs its link, which can be replaced', async (context) => {
  const event = await context.tournament(UNLISTED);
  assert.is(await event.as(context.stranger()).statusOf(), 404);
  const visitor = await event.withShareLink();
  assert.is(await visitor.statusOf(), 200);

  await event.send({ type: 'replaceLink', link: 'share' });
  assert.is(await visitor.statusOf(), 404);
  assert.is(await (await event.withShareLink()).statusOf(), 200);
});

test('a share link opens nothing once the Tournament is private', async ({ tournament }) => {
  const event = await tournament(UNLISTED);
  const visitor = await event.withShareLink();
  await event.send({ type: 'updateSettings', settings: { visibility: 'private' } });
  assert.is(await visitor.statusOf(), 404);
});

test('the venue link shows a private Tournament and changes nothing', async ({ tournament }) => {
  const event = await tournament({ guests: 2 });
  const projector = await event.through((await event.read('/desk')).venuePath);
  assert.is((await projector.viewer()).sharePath, null);
  await projector.refused({ type: 'pairRound' }, 'sign-in-needed');
  await projector.refused({ type: 'joinAsGuest', name: 'In' }, 'sign-up-closed');
  await projector.refused({ type: 'claimGuest', participant: '1' }, 'claim-while-private');

  await event.send({ type: 'replaceLink', link: 'venue' });
  assert.is(await projector.statusOf(), 404);
});

test('a personal link makes a phone that Guest, and leaves the address', async (context) => {
  const event = await context.tournament({ guests: 2 });
  const phone = context.stranger();
  const { headers } = await phone.request('GET', (await event.read('/guest-links'))['2']);
  assert.is(headers.get('location'), `/t/${event.id}`);
  assert.is((await event.as(phone).viewer()).participant, '2');
});

test('a replaced personal link is dead, and says so', async ({ tournament, stranger }) => {
  const event = await tournament({ guests: 2 });
  const old = (await event.read('/guest-links'))['1'];
  const phone = await event.through(old);
  await event.send({ type: 'replaceGuestLink', participant: '1' });

  assert.is(await phone.statusOf(), 404);
  assert.match((await stranger().request('GET', old)).headers.get('location'), 'link=expired');
  assert.is((await (await event.asGuest('1')).viewer()).participant, '1');
});

test("a Guest's link takes another's place only by a yes from this site", async (context) => {
  const event = await context.tournament({ guests: 2 });
  const links = await event.read('/guest-links');
  const phone = await event.asGuest('1');
  const open = async (method, path, headers?) => {
    const { headers: answer } = await phone.person.request(method, path, undefined, headers);
    return [answer.get('location')?.split('?')[0], (await phone.viewer()).participant];
  };
  const page = `/t/${event.id}`;
  assert.equal(await open('GET', links['1']), [page, '1']);
  assert.equal(await open('GET', links['2']), [`${page}/switch`, '1']);
  assert.equal(await open('POST', links['2'], { origin: 'http://other.test' }), [undefined, '1']);
  assert.equal(await open('POST', links['2']), [page, '2']);

  await event.send({ type: 'replaceGuestLink', participant: '2' });
  assert.equal(await open('GET', links['1']), [page, '1'], 'a dead key is nobody');
});

test("a 404 tells a Guest's own key why, and no other key", async (context) => {
  const event = await context.tournament({ guests: 3, ...UNLISTED });
  const visitor = await event.withShareLink();
  const guests = await Promise.all(['1', '2', '3'].map((id) => event.asGuest(id)));
  const told = async ({ person }) => (await person.request('GET', event.api)).body.details;
  await guests[0].send({ type: 'drop' });
  await event.send({ type: 'replaceGuestLink', participant: '2' });
  await event.send({ type: 'replaceLink', link: 'share' });
  assert.equal(await told(guests[0]), { key: 'removed' });
  assert.equal(await told(guests[1]), { key: 'replaced' });
  assert.is(await told(visitor), undefined);
  await event.send({ type: 'deleteTournament' });
  assert.equal([await told(guests[2]), await told(visitor)], [{ key: 'deleted' }, undefined]);
});

test('a key works for its own Guest and Tournament alone', async ({ tournament, stranger }) => {
  const [event, other] = [await tournament({ guests: 2 }), await tournament({ guests: 2 })];
  const key = (await event.read('/guest-links'))['1'].split('key=')[1];
  const ask = ({ api }, key) =>
    stranger().request('GET', api, undefined, { authorization: `Bearer ${key}` });

  assert.is((await ask(event, key)).body.viewer.participant, '1');
  assert.is((await ask(other, key)).status, 404);
  assert.is((await ask(event, key.replace('g1', 'g2'))).status, 404);
});

test("browsing many shared events does not cost a Guest's key", async ({ tournament }) => {
  const event = await tournament({ guests: 2 });
  const guest = await event.asGuest('1');
  for (let i = 0; i < 25; i++) {
    await (await tournament({ ...UNLISTED, owner: event.person })).withShareLink(guest.person);
  }
  assert.is((await guest.viewer()).participant, '1');
  assert.ok(guest.person.cookie.length < 2_000);
});

test('whoever scans the code can join as a new Guest, once', async ({ tournament }) => {
  const phone = await (await tournament(UNLISTED)).withShareLink();
  await phone.send({ type: 'joinAsGuest', name: 'Newcomer' });
  assert.is((await phone.viewer()).participant, '1');
  await phone.refused({ type: 'joinAsGuest', name: 'Again' }, 'already-participant');
});

test('a phone acts for a listed Guest only once the desk approves', async ({ tournament }) => {
  const event = await tournament({ ...UNLISTED, guests: 2 });
  const [phone, impostor] = [await event.withShareLink(), await event.withShareLink()];
  await phone.send({ type: 'claimGuest', participant: '1' });
  await impostor.send({ type: 'claimGuest', participant: '1' });
  await phone.refused({ type: 'drop' }, 'participants-only');

  const [first, second] = (await event.read('/desk')).claims;
  assert.is((await phone.viewer()).claim.code, first.code);
  await event.send({ type: 'answerClaim', claim: first.id, approve: true });
  await event.send({ type: 'answerClaim', claim: second.id, approve: false });

  assert.is((await phone.viewer()).participant, '1');
  const { participant, claim } = await impostor.viewer();
  assert.equal([participant, claim.declined], [null, true]);
  await event.refused({ type: 'answerClaim', claim: second.id, approve: true }, 'unknown-claim');

  await event.send({ type: 'replaceGuestLink', participant: '1' });
  assert.is((await phone.viewer()).participant, null);
});

test("a phone has one claim at a time, and none on an Account's name", async ({ tournament }) => {
  const event = await tournament({ ...UNLISTED, guests: 2 });
  await event.asNewAccount();
  const phone = await event.withShareLink();
  await phone.refused({ type: 'claimGuest', participant: '3' }, 'not-a-guest');
  await phone.send({ type: 'claimGuest', participant: '1' });
  await phone.send({ type: 'claimGuest', participant: '2' });
  const { claims } = await event.read('/desk');
  assert.equal(
    claims.map(({ participant }) => participant),
    ['2'],
  );
});

test.run();
