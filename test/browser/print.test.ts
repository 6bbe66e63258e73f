import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import * as assert from 'uvu/assert';
import { browserStories, visit } from '../support/browser.ts';
import { pdftotextPath } from '../support/programs.ts';

const test = browserStories('Paper');

const LONG = 'Wolfeschlegelsteinhausenbergerdorff'.repeat(3).slice(0, 100);
const DARK = { colorScheme: 'dark' };

/** The text of each page. Poppler reads the PDF, which is kept in test/screenshots. */
async function printed(page, name, format = 'A4') {
  const pdf = await page.pdf({ format, printBackground: true });
  mkdirSync('test/screenshots', { recursive: true });
  writeFileSync(`test/screenshots/${name}-${format}.pdf`, pdf);
  const text = execFileSync('pdftotext', ['-layout', '-', '-'], { input: pdf, encoding: 'utf8' });
  return text.split('\f').slice(0, -1);
}

const open = (page, event, query) => visit(page, `/t/${event.id}/print?${query}`);
const countOf = (text, pattern) => text.match(pattern)?.length ?? 0;

test('the desk leads to pairings that list everybody, under a title on each page', async (context) => {
  const event = await context.tournament({ guests: 121 });
  const { matches } = await event.startRound();
  const page = await context.device('laptop', event.person, DARK);
  await visit(page, `/t/${event.id}/desk`);
  await page.getByRole('link', { name: 'Print' }).click();
  await page.getByRole('table', { name: 'Pairings by name' }).waitFor();

  const tableOf = (id) => matches.find(({ seats }) => seats.includes(id))?.table ?? '–';
  const expected = Array.from({ length: 121 }, (_, i) => `${tableOf(`${i + 1}`)} P${i + 1}`);
  for (const format of ['A4', 'Letter']) {
    const pages = await printed(page, 'by-name', format);
    assert.is(pages.length, 4, format);
    for (const text of pages) assert.match(text, /Friday Night[^]*Round 1[^]*Opponent/);
    const rows = [...pages.join('').matchAll(/^ *(\d+|–) +(P\d+) /gm)];
    assert.equal(
      rows.map(([, table, name]) => `${table} ${name}`),
      expected,
    );
    assert.not.match(pages.join(''), /Print|Result slips|Language/);
  }

  // The first page in grey: paper is white to its edges, with black on it.
  const picture = ['-gray', '-r', '72', '-f', '1', '-l', '1', 'test/screenshots/by-name-A4.pdf'];
  const pixels = execFileSync('pdftoppm', picture).subarray(20);
  assert.ok(pixels.filter((grey) => grey === 255).length > 0.85 * pixels.length);
  assert.ok(pixels.includes(0));
});

test('an earlier Round prints as it stood then', async ({ tournament, device }) => {
  const event = await tournament({ guests: ['Ada', 'Ben', 'Cy'], swissRounds: 2 });
  await event.startRound([['1', '2']], ['3']);
  await event.endRound();
  await event.startRound([['3', '1']], ['2']);
  await event.endRound();
  const page = await device('laptop', event.person);

  await open(page, event, 'sheet=by-table');
  const [tables] = await printed(page, 'by-table');
  assert.match(tables, /Round 2[^]*1 +Cy \(3\) +Ada \(3\)\s+– +Ben \(0\) +Bye/);

  await page.getByRole('tab', { name: /^Standings/ }).click();
  await page.getByRole('table', { name: 'Final standings' }).waitFor();
  assert.match((await printed(page, 'places'))[0], /1 +Cy +6 +2–0–0/);
  await page.getByLabel('Round', { exact: true }).selectOption({ label: 'Round 1' });
  await page.getByRole('table', { name: /^Standings/ }).waitFor();
  assert.match((await printed(page, 'standings'))[0], /Round 1[^]*3 +Ben +0 +0–1–0/);
});

test('standings in a cut say that they are those from before it', async (context) => {
  const event = await context.tournament({ guests: 4, swissRounds: 1, cutSize: 2 });
  await event.playRound();
  await event.startRound();
  const page = await context.device('laptop', event.person);
  await open(page, event, 'sheet=standings');
  await page.getByText('standings from before the top cut').waitFor();
  await event.endRound();
  await page.getByText('how far each player got in the bracket').waitFor();
  assert.is(await page.getByText('before the top cut').count(), 0);
});

test('slips ask for what the Result needs, and none is cut by a page', async (context) => {
  const page = await context.device('laptop', await context.account());
  for (const [name, settings, asks, onA4, onLetter = onA4] of [
    ['games', {}, /Games won[^]*Games drawn/, [5, 5, 2]],
    ['points', { ruleset: 'points-scored' }, /Winner +Points scored/, [5, 5, 2]],
    ['pods', { ruleset: 'topdeck', tableSize: 4 }, /Winner[^]*4\. [^]*Draw/, [4, 2], [3, 3]],
  ]) {
    const event = await context.tournament({
      ...settings,
      name: LONG,
      guests: 23,
      visibility: 'public',
    });
    await event.send({ type: 'addGuests', names: [LONG] });
    await event.startRound();
    await open(page, event, 'sheet=slips');
    for (const format of ['A4', 'Letter']) {
      const pages = await printed(page, `slips-${name}`, format);
      assert.match(pages[0], asks);
      const tables = pages.map((text) => countOf(text, /Table \d+/g));
      assert.equal(tables, format === 'A4' ? onA4 : onLetter, `${name} on ${format}`);
      const lastLines = pages.map((text) => countOf(text, /Games drawn|Draw\b/g));
      assert.equal(lastLines, tables);
    }
  }
});

test("cards hold each Guest's own link, and are for Organizers only", async (context) => {
  const event = await context.tournament({ name: LONG, guests: 20, visibility: 'public' });
  await event.send({ type: 'addGuests', names: [LONG] });
  await event.person.ok('PATCH', '/api/me/venue', { name: 'The Dragon' });
  const member = await event.asNewAccount();
  const page = await context.device('laptop', event.person, DARK);
  await open(page, event, '');
  const code = page.getByRole('img', { name: 'QR code for P7' });
  const links = await event.read('/guest-links');
  assert.ok((await code.getAttribute('data-text')).endsWith(links[7]));
  for (const format of ['A4', 'Letter']) {
    const pages = await printed(page, 'cards', format);
    assert.equal(
      pages.map((text) => countOf(text, /Scan to see/g)),
      [10, 10, 1],
    );
  }

  const other = await context.device('phone', member.person);
  await open(other, event, 'sheet=cards');
  await other.getByText('No round has started yet').waitFor();
  assert.is(await other.getByRole('tab', { name: /QR cards/ }).count(), 0);
});

test('a long sheet shows its start, and prints whole', async ({ tournament, device }) => {
  const event = await tournament({ guests: 402 });
  await event.startRound();
  const page = await device('laptop', event.person);
  for (const [sheet, total, each] of [
    ['by-name', 402, /^ *\d+ +P\d+ /gm],
    ['slips', 201, /Table \d+/g],
  ]) {
    await open(page, event, `sheet=${sheet}`);
    await page.getByText(`The preview shows 200 of ${total}.`).waitFor();
    const text = (await printed(page, `long-${sheet}`)).join('');
    assert.is(countOf(text, each), total);
    assert.not.match(text, 'The preview shows');
  }
});

test('pairings go by last name on request, and say when they were printed', async (context) => {
  const event = await context.tournament({
    guests: ['Ada Novak', 'Ben Adler 👍', 'Mia', 'Cy de Vries'],
  });
  await event.startRound();
  const page = await context.device('laptop', event.person);
  await open(page, event, '');
  await page.getByLabel('Last name first').click();
  await page.getByText('Novak, Ada').waitFor();
  const names = await page.locator('tbody td:nth-child(2)').allInnerTexts();
  assert.equal(names, ['Adler, Ben 👍', 'Mia', 'Novak, Ada', 'Vries, Cy de']);
  assert.match((await printed(page, 'last-name'))[0], /Pairings by name · [\d/]+, \d\d:\d\d/);
});

if (pdftotextPath() || process.env.CI) test.run();
else console.log('Paper: skipped, as Poppler is missing (apt install poppler-utils)');
