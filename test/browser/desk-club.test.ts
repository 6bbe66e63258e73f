import * as assert from 'uvu/assert';
import { check } from '../support/axe.ts';
import { browserStories, venueUrl, visit } from '../support/browser.ts';
import { inRoundTwo, pairs, spelled } from '../support/tables.ts';
import { confirm, deskOf, nextStep, stepIs, tap } from './desk-support.ts';

const test = browserStories("A club's evening, and the next");

const PODS = { ruleset: 'addendum', tableSize: 4 };

test('it is run again with its settings and those who come back', async ({
  tournament,
  device,
}) => {
  const event = await tournament({
    ...PODS,
    guests: ['Sam', 'Sam', 'Eli'],
    swissRounds: 1,
    location: 'Den',
  });
  await event.send({ type: 'editParticipant', participant: '2', group: 'North' });
  const { person } = await event.asNewAccount();
  await event.playRound();
  const desk = await deskOf(device, event, 'phone');
  await desk.getByRole('link', { name: 'Run this again' }).click();
  await tap(desk, 'Select all');
  await desk.getByLabel('Sam #1').uncheck();
  await check(desk, 'desk again');
  await tap(desk, 'Create tournament');
  await stepIs(desk, 'Is everyone here?');

  const { view } = await event.person.get(`/api/tournaments/${desk.url().split('/').at(-2)}`);
  assert.equal(view.settings, { ...(await event.view()).settings, swissRounds: null });
  assert.equal(view.participants, [
    { id: '1', name: 'Sam', group: 'North' },
    { id: '2', name: 'Eli' },
    { id: '3', name: person.username, account: true },
  ]);
});

test('a drawn final names its champion, whose name heads the text and the sheet', async (context) => {
  const event = await context.tournament({ ...PODS, guests: 5, swissRounds: 1, cutSize: 4 });
  await event.playRound(['3']);
  await event.startRound();
  await event.send({ type: 'setResult', round: 2, table: 1, wins: [0, 0, 0, 0], draws: 1 });
  const [champion] = (await event.view()).cutSeeds;
  const desk = await deskOf(context.device, event, 'laptop', { baseURL: venueUrl(context.server) });
  await nextStep(desk).getByText(`P${champion} wins as the highest seed`).waitFor();
  await desk.getByRole('button', { name: 'Undo: Final' }).waitFor();
  await tap(desk, 'End round and finish the tournament');
  await tap(desk, 'Copy the standings');
  const text = await desk.getByRole('dialog').getByRole('textbox').inputValue();
  assert.match(
    text,
    new RegExp(
      `^Friday Night: Final standings\\n1\\. P${champion}\\n(.*\\n){3}5\\. P\\d \\(0 pts\\)$`,
    ),
  );
  await tap(desk, 'Copy');
  await desk.getByText('Standings copied.').waitFor();
  await check(desk, 'desk copy');

  await visit(desk, `/t/${event.id}/print`);
  await desk.getByRole('table', { name: 'Final standings' }).waitFor();
});

test('somebody who joins by their first name is pointed out', async ({ tournament, device }) => {
  const event = await tournament({
    guests: ['Ada Novak', 'Ben Okafor'],
    signUp: true,
    visibility: 'unlisted',
  });
  for (const name of ['ada', 'Ben Roth']) {
    await (
      await event.withShareLink()
    ).send({ type: 'joinAsGuest', id: crypto.randomUUID(), name });
  }
  await nextStep(await deskOf(device, event))
    .getByText('Possible duplicates: ada / Ada Novak.')
    .waitFor();
});

test('latecomers are seated, also one who has yet to pay', async ({ tournament, device }) => {
  const event = await tournament({
    guests: 2,
    swissRounds: 2,
    fee: { amount: 500, currency: 'EUR' },
  });
  await event.send({ type: 'setPaid', participants: ['1', '2'], paid: true });
  await event.startRound(pairs('12'));
  await event.send({ type: 'addGuests', names: ['Noor', 'Omar'] });
  await event.send({ type: 'setPaid', participants: ['3'], paid: true });
  const desk = await deskOf(device, event);
  await nextStep(desk).getByText('Not paired until marked as paid: Omar.').waitFor();
  await check(desk, 'desk latecomers');
  await tap(desk, 'Seat Noor now');
  await confirm(desk, 'Post new pairings');
  await tap(desk, 'Mark paid and add: Omar');
  await confirm(desk, 'Post new pairings');
  assert.is(spelled(await event.round()), '1:12 2:34');
});

test('after a correction the running Round is shown again', async (context) => {
  const desk = await deskOf(context.device, await inRoundTwo(context));
  await desk.getByLabel('Round', { exact: true }).selectOption('Round 1');
  await tap(desk, 'Change result of table 1');
  await confirm(desk, 'P1 wins 2–1');
  assert.is(await desk.getByLabel('Round', { exact: true }).inputValue(), '2');
});

test.run();
