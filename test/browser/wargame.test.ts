import * as assert from 'uvu/assert';
import { check } from '../support/axe.ts';
import { browserStories } from '../support/browser.ts';
import { phoneOf, shows, tap } from './phone-support.ts';

const test = browserStories('Points scored in a wargame');

test('a winner with the lower score is asked about, and may stand', async ({
  tournament,
  device,
}) => {
  const event = await tournament({ ruleset: 'points-scored', guests: 2 });
  await event.startRound([['1', '2']]);
  const phone = await phoneOf(device, event, '2');
  await tap(phone, 'Report result');
  await phone.getByRole('spinbutton', { name: 'P1' }).fill('80');
  await phone.getByRole('spinbutton', { name: 'P2' }).fill('55');

  await tap(phone, 'Draw');
  await phone.getByText('P1 scored more points but is not the winner.').waitFor();
  await tap(phone, 'Change it');
  assert.is(await phone.getByRole('spinbutton', { name: 'P1' }).inputValue(), '80');

  await tap(phone, 'I won');
  await phone.getByText('P1 scored more points but is not the winner.').waitFor();
  await check(phone, 'wargame question');
  assert.is((await event.round()).matches[0].wins, undefined);
  await tap(phone, 'Use: P2 wins (55–80)');
  await phone.getByRole('dialog').waitFor({ state: 'detached' });
  await shows(phone, 'P2 wins (55–80)');
  const { wins, scores } = (await event.round()).matches[0];
  assert.equal(
    [wins, scores],
    [
      [0, 1],
      [80, 55],
    ],
  );
});

test.run();
