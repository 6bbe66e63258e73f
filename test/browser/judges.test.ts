import * as assert from 'uvu/assert';
import { check } from '../support/axe.ts';
import { browserStories, STILL, visit } from '../support/browser.ts';
import { pairs } from '../support/tables.ts';
import { deskOf, openTab, tap } from './desk-support.ts';

const test = browserStories('Judges on the floor');
const NAMES = ['Ada Novak', 'Ben Young', 'Cy Roy', 'Dee Berg', 'Eli Adler', 'Flo Marsh'];

const top = (page) => page.getByRole('dialog').last();
const pick = (page, name) => top(page).getByRole('button', { name }).click();
const dialogs = (page, count) =>
  page.waitForFunction((open) => document.querySelectorAll('dialog').length === open, count);
const sees = (within, text) => within.getByText(text).first().waitFor();

async function phoneOf(device, { person, id }, under = '') {
  const page = await device('phone', person, STILL);
  await visit(page, `/t/${id}${under}`);
  await page.waitForSelector('[data-connection=live]');
  return page;
}

test("two Judges' phones work one Round", async ({ tournament, account, device }) => {
  const event = await tournament({ guests: NAMES, roundLengthMs: 50 * 60_000 });
  const people = [await account('Ann'), await account('Bo')];
  for (const { username } of people) await event.send({ type: 'addJudge', username });
  await event.startRound(pairs('12', '34', '56'));
  const [ann, bo] = await Promise.all(
    people.map((one) => phoneOf(device, event.as(one), '/judge')),
  );
  const ada = await phoneOf(device, await event.asGuest('1'));

  // A Warning takes three taps from the table.
  await tap(ann, 'Result for table 1');
  await pick(ann, 'Penalty for Ada Novak');
  await check(ann, 'judges infractions');
  await pick(ann, 'Slow Play');
  await pick(ann, 'Give: Warning');
  await dialogs(ann, 1);
  await pick(ann, /3 min/);
  await check(ann, 'judges table');
  await pick(ann, 'Close');

  // The other Judge finds it on the player's sheet, and is offered the upgrade.
  await openTab(bo, 'Players');
  await bo.getByRole('button', { name: 'Ada Novak' }).click();
  await sees(top(bo), 'Slow Play');
  await pick(bo, 'Give a penalty');
  await pick(bo, /^Slow Play 1×/);
  await top(bo).getByRole('button', { name: 'Give: Warning' }).waitFor();
  await pick(bo, 'Upgrade to Game loss');
  await top(bo).getByLabel('What happened').fill('<b>Again</b> after a reminder');
  await check(bo, 'judges upgrade');
  await pick(bo, 'Give: Game loss');
  await dialogs(bo, 1);
  await pick(bo, 'Add a note');
  await top(bo).getByLabel('Note for judges').fill('Keep an eye on the pace');
  await pick(bo, 'Save the note');
  await top(bo).getByRole('button', { name: 'Remove the note' }).waitFor();
  await check(bo, 'judges sheet');
  await pick(bo, 'Close');

  await sees(ada, 'Ada Novak has a game loss. Report it as a game won by Ben Young.');
  await sees(ada.getByRole('region', { name: 'Your penalties' }), '<b>Again</b> after a reminder');
  assert.not.match(await ada.locator('main').innerText(), 'Keep an eye');
  await check(ada, 'judges player');

  // Both want to watch table 1, which has the most time left.
  const tiles = (page) => page.getByRole('region', { name: 'End of round' }).getByRole('listitem');
  for (const page of [ann, bo]) {
    await openTab(page, 'End of round');
    await tiles(page).first().click();
  }
  await pick(ann, 'I’ll watch this table');
  await sees(top(bo), `${people[0].username} has been watching`);
  await pick(bo, 'I’ll watch this table');
  await sees(top(bo), `${people[0].username} is already watching table 1.`);
  await check(bo, 'judges second');
  await pick(bo, 'Close');
  await tiles(bo).nth(1).click();
  await pick(bo, 'Empty, no result');
  await sees(tiles(ann).nth(1), 'No result');
  await sees(tiles(bo).first(), people[0].username);
  await check(ann, 'judges board');

  await tap(ada, 'Report result');
  assert.ok(await top(ada).getByRole('button', { name: 'Ada Novak wins 2–0' }).isDisabled());
  await pick(ada, 'Ada Novak wins 2–1');
  await sees(tiles(bo).first(), 'Done');
  for (const index of [1, 2]) {
    await tiles(bo).nth(index).click();
    await pick(bo, 'Result, penalty or extra time');
    await top(bo).getByRole('button', { name: 'wins 2–0' }).first().click();
    await sees(tiles(ann).nth(index), 'Done');
    await dialogs(bo, 0);
  }

  await openTab(ann, 'Penalties');
  await check(ann, 'judges penalties');
  await ann.getByRole('button', { name: 'Withdraw' }).first().click();
  await sees(top(ann), 'The result of round 1 stays until it is corrected.');
  await pick(ann, 'Withdraw');
  await ada.getByText('after a reminder').waitFor({ state: 'detached' });
  await event.send({ type: 'endRound' });
});

test('a table stays closed once its Round has been undone', async ({ tournament, device }) => {
  const event = await tournament({ guests: 4 });
  await event.startRound();
  const judge = await phoneOf(device, event, '/judge');
  await tap(judge, 'Result for table 1');
  await event.send({ type: 'takeBackRound', round: 1, results: 0 });
  await dialogs(judge, 0);
  await event.startRound();
  await sees(judge, '2 tables outstanding');
  assert.is(await judge.getByRole('dialog').count(), 0);
});

test('the desk holds the meeting, and later drops the bottom of its list', async (context) => {
  const { tournament, device } = context;
  const event = await tournament({ guests: NAMES.slice(1), swissRounds: 3 });
  const player = await event.asNewAccount('xX_dragon');
  const [desk, phone] = [
    await deskOf(device, event, 'laptop', STILL),
    await phoneOf(device, player),
  ];
  await openTab(desk, 'Floor');
  const tools = /Player meeting|Penalties|player ID/;
  assert.is((await desk.getByText(tools).count()) + (await phone.getByText(tools).count()), 0);
  await event.send({ type: 'updateSettings', settings: { judging: true } });

  await tap(phone, 'Real name and player ID');
  await phone.getByLabel('Real name for this event').fill('Ada Novak');
  await top(phone).getByLabel('Player ID').fill('4711');
  await pick(phone, 'Save');
  await sees(phone, 'everyone sees you as Ada Novak instead of your username');
  await tap(desk, 'Seat everyone by name');
  await phone.getByRole('region', { name: 'Player meeting' }).getByLabel('Table 1').waitFor();
  await check(phone, 'judges meeting phone');
  const wall = await device('projector', event.person);
  await visit(wall, `/t/${event.id}/screen`);
  await sees(wall.getByRole('list', { name: 'Seating by name' }), 'Ada Novak');
  await check(wall, 'judges meeting wall');
  await visit(
    wall,
    await desk
      .getByRole('region', { name: 'Player meeting' })
      .getByRole('link')
      .getAttribute('href'),
  );
  assert.match(await wall.getByRole('table').innerText(), /1\s+Ada Novak\s+1\s+Ben Young\s+2\s+Cy/);
  await check(wall, 'judges meeting paper');

  await event.startRound(pairs('12', '34', '56'));
  await check(desk, 'judges desk floor');
  await event.endRound(['2', '4', '6']);
  await openTab(desk, 'Players');
  await desk.getByLabel('Sort the list').selectOption('points');
  await desk.getByRole('button', { name: 'Ada Novak' }).click();
  await sees(top(desk), '4711');
  await check(desk, 'judges desk sheet');
  await pick(desk, 'Close');
  await tap(desk, 'Select multiple');
  await top(desk).getByRole('listitem').nth(3).getByRole('button').click();
  await check(desk, 'judges desk many');
  await pick(desk, /^Drop.*\(3\)/);
  await pick(desk, /^Drop/);
  await dialogs(desk, 0);
  const { participants } = await event.view();
  assert.equal(
    participants.filter(({ dropped }) => dropped).map(({ id }) => id),
    ['1', '3', '5'],
  );
});

test.run();
