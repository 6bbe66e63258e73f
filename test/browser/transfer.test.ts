import { readFileSync } from 'node:fs';
import * as assert from 'uvu/assert';
import { browserStories, screenshot, visit } from '../support/browser.ts';
import { tomFile } from '../support/other-programs.ts';

const test = browserStories('Files in and out');

const choose = (page, name, content) =>
  page
    .locator('input[type=file]')
    .setInputFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });

test('an export from the desk is imported on another device', async (context) => {
  const event = await context.tournament({ guests: 5 });
  await event.startRound();
  const desk = await context.device('laptop', event.person);
  await visit(desk, `/t/${event.id}/desk`);
  await desk.getByRole('tab', { name: 'Links' }).click();
  const [download] = await Promise.all([
    desk.waitForEvent('download'),
    desk.getByRole('link', { name: 'Export the tournament' }).click(),
  ]);
  await screenshot(desk, 'downloads');

  const page = await context.device('phone', await context.account());
  await visit(page, '/new');
  await page.getByRole('link', { name: 'Import one from a file' }).click();
  await page.getByRole('button', { name: 'Choose a file' }).waitFor();
  await choose(page, 'standings.csv', 'Rank,Name\n1,Ada');
  await page.getByRole('alert').getByText('standings but no pairings').waitFor();
  await choose(page, download.suggestedFilename(), readFileSync(await download.path()));
  await page.getByText('5 players · 1 round').waitFor();
  await screenshot(page, 'imported');
  await page.getByRole('link', { name: 'Open Friday Night' }).click();
  await page.getByRole('region', { name: 'Next step' }).waitFor();
});

test('the import page names those who never came to a TOM event', async (context) => {
  const page = await context.device('phone', await context.account());
  await visit(page, '/import');
  const flight = { category: 2, players: [1, 2, 3], rounds: [[2, [1, 1, 2], [5, 3]]] };
  await choose(page, 'cup.tdf', tomFile([flight]));
  await page.getByText("not in any flight): Dee O'Hara and Eli Roth.").waitFor();
  await screenshot(page, 'imported-tom');
});

test('a list gives the same names however a spreadsheet saved it', async (context) => {
  const event = await context.tournament();
  const page = await context.device('laptop', event.person);
  await visit(page, `/t/${event.id}/desk`);
  const csv = 'Vorname;Name\r\nZoë;Weiß\r\n;\r\nBen;Okafor\r\n';
  const add = page.getByRole('button', { name: 'Add 2 players' });

  await choose(page, 'players.xlsx', 'PK\x03\x04\0\0');
  await page.getByText('Save it as CSV').waitFor();

  for (const saved of [Buffer.from(`\ufeff${csv}`), Buffer.from(`\ufeff${csv}`, 'utf16le')]) {
    await choose(page, 'players.csv', saved);
    await page.getByRole('listitem').getByText('Zoë Weiß').waitFor();
    await page.getByLabel('Player names').fill('');
  }

  await choose(page, 'players.csv', Buffer.from(csv, 'latin1'));
  await page.getByText('it is not UTF-8').waitFor();
  assert.is(await add.count(), 0, 'garbled names cannot be added');
  await screenshot(page, 'names-file');
  await page.getByLabel('Saved as').selectOption('windows-1252');
  assert.equal((await event.view()).participants, [], 'nothing is added by the preview');
  await add.click();
  await page.getByText(/^Added/).waitFor();
  assert.equal(
    (await event.view()).participants.map(({ name }) => name),
    ['Zoë Weiß', 'Ben Okafor'],
  );
});

test.run();
