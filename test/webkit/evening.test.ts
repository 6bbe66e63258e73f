import * as assert from 'uvu/assert';
import { stories } from '../support/stories.ts';
import { pairs } from '../support/tables.ts';
import { WebKitPhone } from '../support/webkit.ts';

const test = stories("a player's evening in WebKit");

const NOW = '[aria-label="Right now"]';

let phone: WebKitPhone;
test.before(async () => void (phone = await WebKitPhone.open()));
test.after(async () => {
  await phone?.screenshot('webkit-last');
  await phone?.close();
});

test('from joining at the door to the title', async ({ tournament, server }) => {
  const plan = { visibility: 'public', signUp: true, swissRounds: 2, cutSize: 2 };
  const event = await tournament({ ...plan, guests: 3, roundLengthMs: 3_000_000 });
  const statusAtTable1 = async () => (await event.round()).matches[0].status;

  await phone.visit(`${server.url}/t/${event.id}`);
  await phone.type('Your name', 'Zoë');
  await phone.tap('Join as a guest');
  await phone.has(NOW, 'Playing as Zoë');
  await phone.has('[data-connection=live]');

  await event.startRound(pairs('41', '23'));
  await phone.has(NOW, 'P1');
  await phone.has('[role=timer]', '49:');
  await phone.tap('Report result');
  await phone.screenshot('webkit-report');
  await phone.tap('Zoë wins 2–1');
  await phone.has(NOW, 'You reported this');
  await (await event.asGuest('1')).send({ type: 'reportResult', round: 1, wins: [2, 1] });
  await phone.has(NOW, 'Confirmed');
  await event.endRound();
  assert.equal(await phone.errors(), []);

  // The phone was put away, and still knows whose it is.
  await event.startRound(pairs('42', '13'));
  await phone.visit(`${server.url}/t/${event.id}`);
  await phone.has(NOW, 'P2');
  await phone.has('dd', 'Locked in');
  await phone.screenshot('webkit-table');
  await (await event.asGuest('2')).send({ type: 'reportResult', round: 2, wins: [2, 0] });
  await phone.tap('Confirm');
  await phone.has(NOW, 'Confirmed');
  assert.is(await statusAtTable1(), 'confirmed');
  await event.endRound();

  await phone.tap('Standings');
  await phone.tap('1');
  await phone.has('dialog', 'Why am I 1st?');
  await phone.tap('Close');

  await event.playRound(['4']);
  await phone.has(NOW, 'Champion!');
  assert.equal(await phone.errors(), []);
});

test.run();
