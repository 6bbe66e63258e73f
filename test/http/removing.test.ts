import * as assert from 'uvu/assert';
import { RIGHTS_LOST } from '../../server/protocol/answers.ts';
import { until } from '../support/socket.ts';
import { stories } from '../support/stories.ts';

const test = stories('Removing many at once');
const UNLISTED = { visibility: 'unlisted', signUp: true };

async function joined(event, name) {
  const phone = await event.withShareLink();
  await phone.send({ type: 'joinAsGuest', name });
  return phone;
}

test('those who are removed lose their keys, sockets, lists and claims', async (context) => {
  const event = await context.tournament({ ...UNLISTED, guests: 2 });
  const [fake, account] = [await joined(event, 'Fake'), await event.asNewAccount()];
  await fake.send({ type: 'registerDeck', list: '60 Island' });
  await (await event.withShareLink()).send({ type: 'claimGuest', participant: '2' });
  const [open, desk] = [await context.socket(fake), await context.socket(event)];

  await event.send({ type: 'replaceLink', link: 'share' });
  // Another desk may have been quicker with some.
  await event.send({ type: 'removeParticipants', participants: ['2', '3', '3', '4', '99'] });

  assert.equal((await event.view()).participants, [{ id: '1', name: 'P1' }]);
  assert.equal([await fake.statusOf(), await account.statusOf()], [404, 404]);
  assert.is(await until(() => open.closeCode), RIGHTS_LOST);
  assert.equal([(await event.read('/decks')).decks, (await event.read('/desk')).claims], [[], []]);
  await desk.assertInStep(event);
  const { rows, formerNames } = await event.read('/log?participant=3');
  assert.equal(rows[0].events, [{ type: 'participantsRemoved', participants: ['3'], count: 3 }]);
  assert.is(formerNames['3'], 'Fake');
  await event.refused({ type: 'removeParticipants', participants: ['2'] }, 'unknown-participant');
});

test('nobody is removed if one of them has played', async ({ tournament }) => {
  const event = await tournament({ guests: 2 });
  await event.startRound();
  await event.send({ type: 'addGuests', names: ['Late'] });
  await event.refused({ type: 'removeParticipants', participants: ['3', '1'] }, 'has-played');
});

test('whoever came in by a link that is replaced is not told the new one', async (context) => {
  const event = await context.tournament({ ...UNLISTED, guests: 1 });
  const [walkIn, listed] = [await joined(event, 'Early'), await event.asGuest('1')];
  const open = await context.socket(walkIn);
  assert.ok((await walkIn.viewer()).sharePath);

  await event.send({ type: 'replaceLink', link: 'share' });
  assert.is((await walkIn.viewer()).sharePath, null);
  await until(() => open.latest('viewer').sharePath === null);
  const { sharePath } = await event.viewer();
  for (const phone of [listed, await joined(event, 'Later')]) {
    assert.is((await phone.viewer()).sharePath, sharePath);
  }
});

test('the desk declines the claims that it has seen, and no later one', async ({ tournament }) => {
  const event = await tournament({ ...UNLISTED, guests: 4 });
  const phones = [];
  for (const participant of ['1', '2', '3', '4']) {
    phones.push(await event.withShareLink());
    await phones.at(-1).send({ type: 'claimGuest', participant });
  }
  await event.send({ type: 'answerClaim', claim: 1, approve: true });
  await event.send({ type: 'declineClaims', claims: [1, 2, 3] });

  const viewers = await Promise.all(phones.map((phone) => phone.viewer()));
  assert.equal(
    viewers.map(({ participant, claim }) => participant ?? claim.declined),
    ['1', true, true, false],
  );
  await event.refused({ type: 'declineClaims', claims: [2, 3] }, 'unknown-claim');
  await event.send({ type: 'replaceLink', link: 'share' });
  assert.is(await phones[1].statusOf(), 404);
});

test.run();
