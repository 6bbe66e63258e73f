import { readFileSync } from 'node:fs';
import * as assert from 'uvu/assert';
import { adminOf } from '../support/admin.ts';
import { check } from '../support/axe.ts';
import { browserStories, STILL, visit } from '../support/browser.ts';
import { CARDS, jsonLines, loadCards } from '../support/cards.ts';
import { confirm, openTab, tap } from './desk-support.ts';

const test = browserStories('decks in the browser');

const ILSA = 'Commander\n1 Ilsa, Grove Queen\n\nDeck\n1 Moss Walker\n98 Forest';

const sees = (page, text) => page.getByText(text).filter({ visible: true }).first().waitFor();
const follow = (page, name) => page.getByRole('link', { name }).first().click();

async function upload(page, button, name, buffer) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), tap(page, button)]);
  await chooser.setFiles({ name, mimeType: 'application/octet-stream', buffer });
}

test('an Admin loads a bulk file, and is told why another is none', async ({ server, device }) => {
  const page = await device('laptop', await adminOf(server), STILL);
  await visit(page, '/admin');
  await upload(page, 'Load a bulk file', 'cards.jsonl', Buffer.from(jsonLines(CARDS.slice(1, 3))));
  await sees(page, /^\s*2 cards, loaded/);
  await upload(page, 'Load a bulk file', 'notes.txt', Buffer.from('Dear diary\n'.repeat(500_000)));
  await sees(page, /The catalogue is unchanged. Line 1 /);
  await check(page, 'decks catalogue');

  const german = await device('laptop', await adminOf(server), { locale: 'de-DE' });
  await visit(german, '/admin');
  await sees(german, 'unverändert. Zeile 1 ist abgeschnitten oder keine Scryfall-Karte.');
});

test('a deck is opened from a file, corrected, changed, exported and deleted', async (context) => {
  await loadCards(context.server);
  const page = await context.device('laptop', await context.account(), STILL);
  await visit(page, '/decks');
  await check(page, 'decks none');
  await follow(page, 'New deck');
  await page.getByLabel('Format').selectOption('Modern');
  const notepad = Buffer.from(
    '\ufeff4 Spark\r\n1 Spark Jolt\r\n55 Mountain\r\nbuy sleeves',
    'utf16le',
  );
  await upload(page, 'Open a file', 'Burn.txt', notepad);
  await sees(page, 'Line 4: buy sleeves');
  await check(page, 'decks editor');
  await tap(page, 'Spark Jolt');
  await sees(page, 'Too many copies of Spark Jolt: 5, at most 4');
  await tap(page, 'Save deck');
  await page.getByRole('heading', { name: 'Burn' }).waitFor();
  await check(page, 'decks deck');

  await follow(page, 'Edit');
  await page.getByLabel('Decklist').fill('4 Spark Jolt\n56 Mountain');
  await tap(page, 'Save deck');
  await page.getByRole('tabpanel').getByText('Legal in Modern.').waitFor();
  await tap(page, 'Export');
  await check(page, 'decks export');
  const [download] = await Promise.all([page.waitForEvent('download'), follow(page, 'Download')]);
  assert.is(download.suggestedFilename(), 'Burn.txt');
  assert.is(readFileSync(await download.path(), 'utf8'), 'Deck\n4 Spark Jolt\n56 Mountain\n');
  await page.keyboard.press('Escape');

  await openTab(page, 'History');
  await sees(page, /−1\s+Spark Jolt/);
  await tap(page.getByRole('listitem').filter({ hasText: 'Version 1' }), 'Set checkpoint');
  await page.getByRole('textbox', { name: 'Name' }).fill('Too greedy');
  await confirm(page, 'Set checkpoint');
  await tap(page, 'Too greedy');
  await page.getByRole('textbox', { name: 'Name' }).fill('Five bolts');
  await confirm(page, 'Rename');
  await check(page, 'decks history');
  await tap(page, 'Five bolts');
  await confirm(page, 'Remove checkpoint');
  await follow(page, 'Version 1');
  await tap(page, 'Restore this version');
  await page.waitForURL((url) => url.search === '');
  await sees(page, 'Too many copies');

  await follow(page, 'Edit');
  await page.getByLabel('Decklist').fill('1 Forest');
  await tap(page, 'Delete deck');
  await confirm(page, 'Delete deck');
  await sees(page, 'No decks yet');
});

test('decks are registered on phones, checked at the desk and shown after the end', async (context) => {
  const { device, tournament, stranger } = context;
  await loadCards(context.server);
  const event = await tournament({
    guests: ['Mara', 'Jonas', 'Priya'],
    format: 'Commander',
    visibility: 'public',
    swissRounds: 1,
  });
  const desk = await device('laptop', event.person, STILL);
  await visit(desk, `/t/${event.id}/desk`);
  await follow(desk, 'Decks');
  await sees(desk, '0 of 3 registered');

  const guest = await device('phone', (await event.asGuest('1')).person, STILL);
  await visit(guest, `/t/${event.id}`);
  await follow(guest, 'My deck');
  await guest.getByLabel('Decklist').fill(ILSA.replace('Moss Walker', 'Spark Jolt'));
  await sees(guest, 'colour identity: Spark Jolt');
  await check(guest, 'decks registering');
  await tap(guest, 'Register deck');
  await guest.getByRole('button', { name: 'Change' }).waitFor();
  assert.is(await guest.evaluate('scrollY'), 0);
  await guest.getByLabel('Share the list').check();
  await sees(desk, 'colour identity: Spark Jolt');
  await check(desk, 'decks warnings');

  const player = await event.asNewAccount();
  await player.person.post('/api/decks', {
    name: 'Elves',
    format: 'commander',
    public: true,
    list: ILSA,
  });
  const phone = await device('phone', player.person, { ...STILL, locale: 'de-DE' });
  await visit(phone, `/t/${event.id}/decks`);
  await sees(phone, 'Legal in Commander.');
  await tap(phone, 'Deck anmelden');
  await sees(phone, 'Änderungen an deinem Deck gelten hier');
  await check(phone, 'decks registered');

  await event.startRound([
    ['1', '2'],
    ['4', '3'],
  ]);
  await sees(guest, 'Only an organizer can change it now.');
  await desk.getByRole('listitem').filter({ hasText: 'Jonas' }).getByRole('link').click();
  await desk.getByLabel('Decklist').fill('1 Lord Fern\n99 Forest');
  await tap(desk, 'Register deck');
  await desk.getByRole('heading', { name: 'Lord Fern' }).waitFor();

  const viewer = await device('phone', stranger(), STILL);
  await visit(viewer, `/t/${event.id}/decks`);
  await sees(viewer, 'The lists are hidden');
  await event.endRound();
  await viewer.getByRole('row', { name: /Ilsa, Grove Queen.*2 players 2–0–0 100%/ }).waitFor();
  assert.is(await viewer.getByText('Lord Fern').count(), 0);
  await check(viewer, 'decks shared');
  await follow(viewer, 'Ilsa, Grove Queen');
  await sees(viewer, 'Mana curve');

  // The Organizer is sent Jonas's hidden list too.
  for (const page of [desk, viewer]) {
    await visit(page, `/t/${event.id}`);
    const link = page.getByRole('row', { name: /Mara/ }).getByRole('link', { name: 'Ilsa' });
    await link.waitFor();
    assert.is(await page.getByText('Lord Fern').count(), 0);
    await check(page, 'decks in the final places');
    await link.click();
    await sees(page, 'Spark Jolt');
  }
});

test('the champion has one record on the page of shared lists', async ({ tournament, device }) => {
  const event = await tournament({ guests: 3, swissRounds: 1, cutSize: 2 });
  await event.send({ type: 'registerDeck', participant: '1', list: ILSA, shared: true });
  await event.startRound([['1', '2']], ['3']);
  await event.endRound(['1']);
  await event.playRound(['1']);
  const page = await device('laptop', event.person);
  await visit(page, `/t/${event.id}/decks`);
  assert.equal(await page.getByText(/^\d–\d–\d$/).allInnerTexts(), ['2–0–0', '2–0–0']);
});

test("a Phase's deck names its format, and has the record of its own Rounds", async (context) => {
  const phases = ['Modern', 'Pauper'].map((format) => ({ system: 'swiss', rounds: 1, format }));
  phases[1].entry = { points: 0 };
  const event = await context.tournament({ guests: 2, phases });
  for (const phase of [0, 1])
    await event.send({ type: 'registerDeck', participant: '1', phase, list: ILSA, shared: true });
  await event.playRound(['1']);
  await event.playRound(['2']);
  const page = await context.device('laptop', event.person);
  await visit(page, `/t/${event.id}/decks?phase=0`);
  const records = page.getByText(/^\d–\d–\d$/);
  assert.equal(await records.allInnerTexts(), ['1–0–0', '1–0–0']);
  await follow(page, 'Day 2 · Pauper');
  await sees(page, '0–1–0');
  assert.equal(await records.allInnerTexts(), ['0–1–0', '0–1–0']);

  // A link can outlive its Phase.
  for (const path of ['decks', 'decks/1']) {
    await visit(page, `/t/${event.id}/${path}?phase=7`);
    assert.is(page.url(), `${context.server.url}/t/${event.id}/${path}`);
  }
});

test.run();
