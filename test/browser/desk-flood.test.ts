import * as assert from 'uvu/assert';
import { check } from '../support/axe.ts';
import { browserStories } from '../support/browser.ts';
import { namesOf } from '../support/event.ts';
import { confirm, deskOf, tap } from './desk-support.ts';

const test = browserStories('a flood at the desk');

async function joinFrom(address, event, name) {
  const phone = await event.withShareLink();
  const headers = { 'x-forwarded-for': address };
  await phone.person.request(
    'POST',
    `${event.api}/commands`,
    { type: 'joinAsGuest', name },
    headers,
  );
  return phone;
}

const namesIn = async (event) => (await event.view()).participants.map(({ name }) => name);

test('the desk removes what came from one network, and shuts it out', async (context) => {
  const event = await context.tournament({ visibility: 'unlisted', signUp: true, guests: 9 });
  const real = await joinFrom('192.0.2.1', event, 'Ada');
  const fakes = [];
  for (let i = 1; i <= 4; i++) fakes.push(await joinFrom('192.0.2.2', event, `Fake ${i}`));

  const desk = await deskOf(context.device, event);
  await tap(desk, 'Remove several');
  await desk.getByLabel('Show', { exact: true }).selectOption('From the same network (4)');
  await joinFrom('192.0.2.2', event, 'Ben');
  await tap(desk, 'Select all 4');
  await check(desk, 'picking players');
  await tap(desk, 'Remove 4 players');
  await desk.getByLabel('Replace the link for players').check();
  await tap(desk, 'Remove from the list');
  await desk.getByText('4 players were removed.').waitFor();

  assert.equal(await namesIn(event), [...namesOf(9), 'Ada', 'Ben']);
  assert.equal([await fakes[0].statusOf(), await real.statusOf()], [404, 200]);
});

test('the desk removes all from one name on, but for one that it unticks', async (context) => {
  const event = await context.tournament({ guests: 60 });
  const desk = await deskOf(context.device, event, 'phone');
  await tap(desk, 'Remove several');
  await tap(desk, 'From here: select P3 and all after');
  await desk.getByRole('checkbox', { name: 'P5', exact: true }).uncheck();
  await tap(desk, 'Remove 57 players');
  await tap(desk, 'Remove from the list');
  await desk.getByText('57 players were removed.').waitFor();
  assert.equal(await namesIn(event), ['P1', 'P2', 'P5']);
});

test('the desk declines all the phones that it was asked about', async (context) => {
  const event = await context.tournament({ visibility: 'public', guests: 6 });
  const claim = (participant) =>
    event.as(context.stranger()).send({ type: 'claimGuest', participant });
  for (const participant of ['1', '2', '3', '4', '5']) await claim(participant);
  const desk = await deskOf(context.device, event);
  await tap(desk, 'Decline all');
  await claim('6');
  await confirm(desk, 'Decline 5 phones');
  await desk.getByRole('heading', { name: '1 phone is waiting' }).waitFor();
  assert.is((await event.read('/desk')).claims[0].participant, '6');
});

test.run();
