import * as assert from 'uvu/assert';
import { check } from '../support/axe.ts';
import { browserStories, reload, STILL, visit } from '../support/browser.ts';
import { loadCards } from '../support/cards.ts';
import { until } from '../support/socket.ts';
import { tap } from './desk-support.ts';

const test = browserStories('decks on a bad day');

const LIST = '4 Spark Jolt\n56 Mountain';

const sees = (page, text) => page.getByText(text).filter({ visible: true }).first().waitFor();
const listOn = (page) => page.getByLabel('Decklist');
const heading = (page, name) => page.getByRole('heading', { name, exact: true }).waitFor();

async function opened(device, person, path, screen = 'phone') {
  const page = await device(screen, person, STILL);
  await visit(page, path);
  return page;
}

test('the editor tells its guesses, and puts a contradicted name right', async (context) => {
  await loadCards(context.server);
  const page = await opened(context.device, await context.account(), '/decks/new');
  await page.getByLabel('Format').selectOption('Legacy');
  await listOn(page).fill(
    '3 Ebb\n\n4 Olld Rellic (ABC) 7\nSeven Geese\n1 Moosläufer (DAR) 9\n\n54 Forest',
  );
  await sees(page, 'Olld Rellic does not match its set and number: (ABC) 7 is Spark Jolt');
  await sees(page, 'The cards above Olld Rellic (line 3) were read as the sideboard');
  await sees(page, 'The empty line above Forest (line 7) was ignored');
  await sees(page, 'read as one copy: Seven Geese');
  await sees(page, 'set and number alone: Moosläufer');
  await tap(page, 'Old Relic');
  await sees(page, 'Legal in Legacy.');
  assert.match(await listOn(page).inputValue(), '\n4 Old Relic\n');
  await check(page, 'decks guesses');
});

test('an editor left open undoes nothing that another device has saved', async (context) => {
  const owner = await context.account();
  const { id } = await owner.post('/api/decks', { name: 'Burn', list: LIST, public: true });
  const [api, editor] = [`/api/decks/${id}`, `/decks/${id}/edit`];
  const page = await opened(context.device, owner, editor);
  await owner.ok('PATCH', api, { public: false, list: '60 Forest' });
  await page.getByRole('textbox', { name: 'Name' }).fill('Secret');
  await tap(page, 'Save deck');
  await heading(page, 'Secret');
  const deck = await owner.get(api);
  assert.equal([deck.public, deck.list], [false, '60 Forest']);

  await visit(page, editor);
  await owner.ok('PATCH', api, { list: '61 Forest' });
  await listOn(page).fill('62 Forest');
  await tap(page, 'Save deck');
  await sees(page, 'changed on another device');
  assert.is((await owner.get(api)).list, '61 Forest');
  await check(page, 'decks changed elsewhere');
  await tap(page.getByRole('dialog'), 'Save my list');
  await heading(page, 'Secret');
  const sizes = (await owner.get(`${api}/history`)).map(({ size }) => size);
  assert.equal(sizes, [62, 61, 60, 60]);
});

test('saving again after a lost answer gives one deck, as last typed', async (context) => {
  const owner = await context.account();
  const page = await opened(context.device, owner, '/decks/new');
  await page.route('**/api/decks', (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await page.getByRole('textbox', { name: 'Name' }).fill('Burn');
  await listOn(page).fill(LIST);
  await tap(page, 'Save deck');
  await page.getByRole('alert').waitFor();
  await listOn(page).fill('61 Mountain');
  await tap(page, 'Save deck');
  await heading(page, 'Burn');
  assert.equal(
    (await owner.get('/api/decks')).map(({ size }) => size),
    [61],
  );
});

test('a pasted list outlasts Back, a reload and the start of Round 1', async (context) => {
  const event = await context.tournament({ guests: 2 });
  const page = await opened(context.device, (await event.asGuest('1')).person, `/t/${event.id}`);
  const holds = (list) => until(async () => (await listOn(page).inputValue()) === list);
  await page.getByRole('link', { name: 'My deck' }).click();
  await listOn(page).fill(LIST);
  await page.goBack();
  await page.getByRole('link', { name: 'My deck' }).click();
  await holds(LIST);
  await tap(page, 'Register deck');

  await tap(page, 'Change');
  await listOn(page).fill('60 Forest');
  await reload(page);
  await holds('60 Forest');
  await sees(page, 'not registered yet');
  await check(page, 'decks draft');
  await event.startRound();
  await sees(page, 'This list was not registered');
  await holds('60 Forest');
  await check(page, 'decks draft too late');

  await event.send({ type: 'registerDeck', participant: '1', list: '60 Forest' });
  await reload(page);
  await sees(page, 'Only an organizer can change it now.');
  await page.getByText('This list was not registered').waitFor({ state: 'detached' });
});

test("the Organizer changes a private deck's cards, and sees none of its notes", async (context) => {
  const event = await context.tournament({ guests: 1 });
  const player = await event.asNewAccount();
  const list = `# my plan\n${LIST}\nfour shoves\nMaybeboard\n1 Ebb`;
  const { id } = await player.person.post('/api/decks', { name: 'Burn', list });
  await player.send({ type: 'registerDeck', deck: id });
  const desk = await opened(context.device, event.person, `/t/${event.id}/decks/2`, 'laptop');
  await tap(desk, 'Change');
  const text = await listOn(desk).inputValue();
  assert.is(text, `Name: Burn\nfour shoves\n\nDeck\n${LIST}\n`);
  await check(desk, 'decks change at the desk');
  await listOn(desk).fill(text.replace('four shoves', '').replace('56', '57'));
  await tap(desk, 'Register deck');
  await heading(desk, 'Burn');
  assert.is((await event.read('/decks')).decks[0].size, 61);
});

test('the settings say which rules a format is checked by', async (context) => {
  const page = await opened(context.device, await context.account(), '/new');
  await page.getByText('Rules and clock').click();
  const format = page.getByRole('textbox', { name: 'Format' });
  await format.fill('Pauper Commander');
  await sees(page, 'Registered decks are not checked.');
  await format.fill('EDH night, B3');
  await page.getByText('checked as Commander, Bracket 3.').scrollIntoViewIfNeeded();
  await check(page, 'decks format in the settings');
});

test('the final places follow a deck that is unshared, and shared again', async (context) => {
  const event = await context.tournament({ guests: 2, swissRounds: 1, visibility: 'public' });
  const deck = { participant: '1', shared: true };
  await event.send({ type: 'registerDeck', ...deck, list: `Name: Burn\n${LIST}` });
  await event.playToTheEnd();
  const page = await context.device('phone', context.stranger(), STILL);
  await page.clock.install();
  await visit(page, `/t/${event.id}`);
  const link = page.getByRole('link', { name: 'Burn' });
  await link.waitFor();
  for (const shared of [false, true]) {
    await event.send({ type: 'shareDeck', ...deck, shared });
    await page.clock.fastForward(10_000);
    await link.waitFor({ state: shared ? 'visible' : 'detached' });
  }
});

test.run();
