import * as assert from 'uvu/assert';
import { check } from '../support/axe.ts';
import { browserStories, visit } from '../support/browser.ts';
import { until } from '../support/socket.ts';
import { inList, inRoundTwo, pairs } from '../support/tables.ts';
import { confirm, deskOf, openTab, stepIs, tap } from './desk-support.ts';
import { connection } from './phone-support.ts';

const test = browserStories('a desk on bad Wi-Fi, or one of two');

/** Keeps the first command back until `pass` is called, and lets the later ones overtake it. */
async function holdingFirstCommand(page) {
  let pass;
  const passed = new Promise((resolve) => (pass = resolve));
  const hold = async (route) => passed.then(() => route.continue());
  await page.route('**/commands', hold, { times: 1 });
  return pass;
}

const openTable = (desk, table) =>
  desk.getByRole('button', { name: new RegExp(`(Result for|result of) table ${table}$`) }).click();
const winsAt = async (event, table) => (await event.round()).matches[table - 1].wins;

test('the desk shows what changed while it was between two sockets', async (context) => {
  const event = await context.tournament({ guests: 4 });
  const desk = await deskOf(context.device, event);
  await connection(desk, 'live');
  let paired;
  await desk.route('**/socket', async (route) => {
    await (paired ??= event.send({ type: 'pairRound' }));
    await route.continue();
  });
  await desk.evaluate('dispatchEvent(new Event("online"))');
  await stepIs(desk, 'Check the pairings');
});

test('a slow Result neither overtakes its correction nor closes its dialog', async (context) => {
  const event = await inRoundTwo(context);
  const desk = await deskOf(context.device, event);
  const { version } = await event.view();
  const pass = await holdingFirstCommand(desk);
  for (const result of ['P1 wins 2–0', 'P3 wins 2–1']) {
    await openTable(desk, 1);
    await tap(desk, result);
    await tap(desk, 'Close');
  }
  await openTable(desk, 2);
  pass();
  await desk.getByText('Table 1: P3 wins 2–1').waitFor();
  assert.equal([await winsAt(event, 1), (await event.view()).version], [[1, 2], version + 2]);
  await confirm(desk, 'P5 wins 2–0');
});

test('a Result that fails after its dialog was closed says so', async (context) => {
  const event = await inRoundTwo(context);
  const desk = await deskOf(context.device, event, 'phone');
  const pass = await holdingFirstCommand(desk);
  await openTable(desk, 1);
  await tap(desk, 'P1 wins 2–0');
  await tap(desk, 'Close');
  await event.send({ type: 'takeBackRound' });
  pass();
  const notSaved = desk.getByRole('region', { name: 'Not saved' });
  await notSaved.getByText('Round 2: P1 wins 2–0').scrollIntoViewIfNeeded();
  await check(desk, 'desk not saved');
  await tap(desk, 'Start round 2');
  await openTable(desk, 1);
  await confirm(desk, 'P1 wins 2–0');
  await notSaved.waitFor({ state: 'detached' });
});

test('slips that wait outlast a change of tab, and a reload is warned of', async (context) => {
  const event = await inRoundTwo(context);
  const desk = await deskOf(context.device, event);
  const pass = await holdingFirstCommand(desk);
  await tap(desk, 'Type results');
  await desk.locator('[role=combobox]:focus').waitFor();
  await desk.keyboard.type('1 20\n2 12\n');
  await openTab(desk, 'Standings');
  await openTab(desk, 'Pairings');
  const entered = desk.getByRole('list', { name: 'Entered' });
  await entered.getByText('Saving').nth(1).waitFor();
  const mayLeave = () =>
    desk.evaluate('dispatchEvent(new Event("beforeunload", { cancelable: true }))');
  assert.not(await mayLeave());

  pass();
  await entered.getByText('Saved').nth(1).waitFor();
  assert.equal(await winsAt(event, 2), [1, 2]);
  await until(mayLeave);
  await stepIs(desk, '2 tables outstanding');

  await event.send({ type: 'takeBackRound', results: 2 });
  await event.startRound(pairs('13', '52', '74', '68'));
  await stepIs(desk, '3 tables outstanding');
  assert.match(await entered.innerText(), /^Table 1: P1 wins 2–0\s+Saved$/);
});

test('settings that are not saved say so, and outlast a change of tab', async (context) => {
  const event = await context.tournament({ guests: 4 });
  const desk = await deskOf(context.device, event, 'phone');
  const reminder = desk.getByText('Your changes apply once you save them.');
  await openTab(desk, 'Settings');
  assert.is(await reminder.count(), 0);
  await desk.getByLabel('Tournament name').fill('Saturday ');
  await openTab(desk, 'Players');
  await openTab(desk, 'Settings');
  await reminder.scrollIntoViewIfNeeded();
  await check(desk, 'desk unsaved');
  await tap(desk, 'Save settings');
  await desk.getByText('Settings saved.').waitFor();
  await reminder.waitFor({ state: 'detached' });
  assert.is((await event.view()).settings.name, 'Saturday');

  await desk.getByLabel('Tournament name').fill('Saturday ');
  await reminder.waitFor();
  await tap(desk, 'Save settings');
  await reminder.waitFor({ state: 'detached' });
});

test('a setting that was fixed before it was saved goes back to what holds', async (context) => {
  const event = await context.tournament({ guests: 4 });
  const desk = await deskOf(context.device, event);
  await openTab(desk, 'Settings');
  await desk.getByText('Rules and clock').click();
  const size = desk.getByLabel('Players per table');
  await size.selectOption('4');
  await event.startRound();
  await desk.getByText('Your changes apply').waitFor({ state: 'detached' });
  assert.is(await size.inputValue(), '2');
});

test('a name that is being edited stays when another desk pairs', async (context) => {
  const event = await context.tournament({ guests: 4 });
  const desk = await deskOf(context.device, event);
  await inList(desk, 'Players', 'P1').click();
  await tap(desk, 'Rename or set a group');
  const name = desk.getByRole('dialog').getByLabel('Name', { exact: true });
  await name.fill('Ada');
  await event.send({ type: 'pairRound' });
  await desk.getByText('Check the pairings').first().waitFor();
  assert.is(await name.inputValue(), 'Ada');
});

test('a list that is being typed outlasts a read of the decks that fails', async (context) => {
  const event = await context.tournament({ guests: 2 });
  const desk = await context.device('laptop', event.person);
  await visit(desk, `/t/${event.id}/decks/1`);
  await desk.getByLabel('Decklist').fill('60 Forest');
  await desk.route('**/api/**/decks/1*', (route) => route.abort(), { times: 1 });
  const readAgain = desk.waitForResponse('**/api/**/decks/1*');
  await event.send({ type: 'addGuests', names: ['Late'] });
  await readAgain;
  assert.is(await desk.getByLabel('Decklist').inputValue(), '60 Forest');
});

test.run();
