import * as assert from 'uvu/assert';
import { browserStories, screenshot, STILL, visit } from '../support/browser.ts';

const test = browserStories('the door');

test('from sold out to checked in, and on to next week', async ({ tournament, device }) => {
  const event = await tournament({
    ...{ visibility: 'public', signUp: true, limit: 3, waitingList: true, checkIn: true },
    ...{ fee: { amount: 500, currency: 'EUR' }, listsRequired: true, guests: ['Ada', 'Ben', 'Cy'] },
  });
  await event.send({ type: 'registerDeck', participant: '1', list: '60 Island' });
  const [phone, desk] = [
    await device('phone', null, STILL),
    await device('laptop', event.person, STILL),
  ];
  await visit(phone, `/t/${event.id}`);
  await phone.getByText('Sold out', { exact: true }).waitFor();
  await phone.getByLabel('Your name').fill('Wu');
  await phone.getByRole('button', { name: 'Join the waiting list' }).click();
  await phone.getByText('You are number 1 in line').waitFor({ state: 'attached' });
  await screenshot(phone, 'door-waiting');

  await visit(desk, `/t/${event.id}/desk`);
  await desk.getByRole('tab', { name: 'Door' }).click();
  for (const label of ['Here: Ada', 'Paid: Ada', 'Here: Ben']) await desk.getByLabel(label).check();
  await desk.getByRole('heading', { name: '1 of 3 ready' }).waitFor();
  await screenshot(desk, 'door-desk');
  await desk.getByRole('button', { name: 'Remove absent players' }).click();
  await desk.getByRole('button', { name: 'Remove 1' }).click();
  await phone.getByText('A spot opened up').waitFor();

  const wall = await device('projector');
  await visit(wall, (await event.read('/desk')).venuePath);
  const code = await wall.getByLabel('Check-in code').locator('strong').innerText();
  await screenshot(wall, 'door-wall');
  await phone.getByRole('textbox', { name: 'Check-in code' }).fill(code);
  await screenshot(phone, 'door-check-in');
  await phone.keyboard.press('Enter');
  await phone.getByText('You are checked in').waitFor();
  assert.equal((await event.read('/desk')).notCheckedIn, []);

  await visit(desk, `/t/${event.id}/again`);
  await desk.getByLabel('Wu', { exact: true }).check();
  await desk.getByRole('button', { name: 'Create tournament' }).click();
  await desk.waitForURL(/desk$/);
  await visit(phone, desk.url().replace('/desk', ''));
  await phone.getByText('Playing as Wu').waitFor();
});

test.run();
