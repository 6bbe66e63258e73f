import * as assert from 'uvu/assert';
import { check } from '../support/axe.ts';
import { browserStories, screenshot, visit } from '../support/browser.ts';
import { png } from '../support/png.ts';
import { until } from '../support/socket.ts';
import { pairs } from '../support/tables.ts';
import { tap } from './desk-support.ts';
import { connection } from './phone-support.ts';

const test = browserStories('the room');

const MINUTE = 60_000;
const NAMES = ['Modern', 'Commander', 'Pauper'];

const tileOf = (wall, name) => wall.getByRole('region', { name, exact: true });

/** Returns the name of the tile that is larger than all others, if one is. */
async function largestOn(wall) {
  const boxes = await Promise.all(NAMES.map((name) => tileOf(wall, name).boundingBox()));
  const areas = boxes.map(({ width, height }) => width * height);
  return NAMES.find((_, i) => areas.every((area, j) => i === j || areas[i] > 1.2 * area));
}

test('three events share one wall, each with its clock, its colour and its tables', async ({
  account,
  tournament,
  device,
}) => {
  const owner = await account('Store');
  const common = { owner, roundLengthMs: 50 * MINUTE, visibility: 'unlisted' };
  const modern = await tournament({ ...common, name: 'Modern', guests: 12 });
  const pods = { ruleset: 'topdeck', tableSize: 4, visibility: 'private' };
  const commander = await tournament({ ...common, ...pods, name: 'Commander', guests: 12 });
  const pauper = await tournament({ ...common, name: 'Pauper', guests: 6 });

  const laptop = await device('laptop', owner);
  await visit(laptop, '/room');
  for (const name of NAMES) {
    await tap(laptop.getByRole('listitem', { name }), 'Put on the wall');
    await laptop.getByRole('list', { name: 'On the wall', exact: true }).getByText(name).waitFor();
  }
  await laptop.getByLabel('Wi-Fi name').fill('Dragon');
  await laptop.getByLabel('Wi-Fi password').fill('mana;screw');
  await laptop.getByLabel('Store or club').fill('The Dragon');
  const logo = { name: 'logo.png', mimeType: 'image/png', buffer: png(2000, 1000) };
  await laptop.locator('[type=file]').setInputFiles(logo);
  await laptop.getByRole('button', { name: 'Remove the logo' }).waitFor();
  await tap(laptop, 'Save');
  await laptop.getByText('Saved.').waitFor();

  const wall = await device('projector');
  await visit(wall, await laptop.getByRole('link', { name: 'Open the wall' }).getAttribute('href'));
  const wifi = await wall.getByRole('img', { name: 'Wi-Fi code' }).getAttribute('data-text');
  assert.is(wifi, String.raw`WIFI:T:WPA;S:Dragon;P:mana\;screw;;`);
  await wall.getByText('The Dragon').waitFor();
  assert.is(await largestOn(wall), undefined);

  const tables = [];
  for (const [i, event] of [modern, commander, pauper].entries()) {
    tables.push(...(await event.startRound()).matches.map(({ table }) => table));
    await until(async () => (await largestOn(wall)) === NAMES[i]);
  }
  assert.equal(tables, [1, 2, 3, 4, 5, 6, 9, 10, 11, 13, 14, 15]);
  const colours = new Set();
  for (const name of NAMES) {
    const tile = tileOf(wall, name);
    const [outer, clock] = [await tile.boundingBox(), await tile.getByRole('timer').boundingBox()];
    assert.ok(clock.x + clock.width <= Math.min(1920, outer.x + outer.width), name);
    assert.ok(clock.y + clock.height <= Math.min(1080, outer.y + outer.height), name);
    await tile.getByRole('list', { name: 'Pairings by name' }).getByText('P1').first().waitFor();
    colours.add(await tile.evaluate((one) => getComputedStyle(one).borderColor));
  }
  assert.is(colours.size, 3);
  await screenshot(wall, 'wall-of-three');
  await pauper.fillResults();
  await until(async () => (await largestOn(wall)) === 'Commander');

  await visit(laptop, '/');
  const card = laptop.getByRole('listitem', { name: 'Modern' });
  await card.getByText('6 tables open').waitFor();
  await modern.send({ type: 'setResult', round: 1, table: 1, wins: [2, 0] });
  await card.getByText('tables 2, 3, 4, 5, 6').waitFor();
  await tap(laptop, 'Announce to all');
  await laptop.getByRole('dialog').getByRole('textbox').fill('Pizza is here');
  await laptop.keyboard.press('Enter');
  await until(async () => (await pauper.view()).announcement);
  await until(async () => (await wall.getByText('Pizza is here').count()) === 1);
  await check(wall, 'the wall');

  await visit(laptop, `/t/${pauper.id}/desk`);
  await modern.send({ type: 'updateSettings', settings: { lastTable: 8, firstTable: 1 } });
  await pauper.send({ type: 'updateSettings', settings: { firstTable: 7, lastTable: 10 } });
  await laptop.getByText('Tables 7–8 are shared with Modern.').waitFor();
  await tap(laptop, 'Use tables 13–16');
  await tileOf(wall, 'Pauper').getByText('Tables 13–16').waitFor();

  await owner.ok('DELETE', `/api/me/wall/tournaments/${commander.id}`);
  await tileOf(wall, 'Commander').waitFor({ state: 'detached' });
  await owner.post('/api/me/wall/link');
  await wall.getByText('no longer works').waitFor();
});

test('the smallest tile of a wall shows standings, a bracket and a champion', async (context) => {
  const guests = ['Ada Novak', 'Ben Young', 'Cy Adler', 'Dee Berg'];
  const event = await context.tournament({ name: 'Modern', guests, swissRounds: 1, cutSize: 2 });
  const { path } = await event.person.ok('PUT', `/api/me/wall/tournaments/${event.id}`);
  for (const name of 'abcdefg') {
    const plain = { name, lengthMs: MINUTE, tables: null };
    await event.person.ok('PUT', `/api/me/wall/clocks/${name.repeat(16)}`, plain);
  }
  await event.playRound();
  const wall = await context.device('projector');
  await visit(wall, path);
  const tile = tileOf(wall, 'Modern');
  await tile.getByRole('list', { name: 'Standings · yellow advances to Top 2' }).waitFor();
  await event.startRound();
  await tile.getByRole('region', { name: 'Bracket' }).waitFor();
  await event.endRound();
  const name = await tile.getByRole('region', { name: 'Champion' }).locator('p').boundingBox();
  const { y, height } = await tile.boundingBox();
  assert.ok(name.y + name.height <= y + height);
});

test('a full wall at 720 lines has room for boards, codes and the offline bar', async (context) => {
  const owner = await context.account('Store');
  const wifi = { name: 'Dragon', password: 'mana-screw' };
  await owner.ok('PATCH', '/api/me/venue', { wifi });
  const common = { owner, guests: 8, roundLengthMs: 90 * MINUTE, visibility: 'unlisted' };
  const events = [];
  for (const name of NAMES) {
    const event = await context.tournament({ ...common, name });
    await owner.ok('PUT', `/api/me/wall/tournaments/${event.id}`);
    await event.startRound();
    events.push(event);
  }
  let path;
  for (const name of 'abcde') {
    const plain = { name, lengthMs: MINUTE, tables: null };
    ({ path } = await owner.ok('PUT', `/api/me/wall/clocks/${name.repeat(16)}`, plain));
  }
  const viewport = { width: 1280, height: 720 };
  const wall = await context.device('projector', undefined, { viewport });
  await visit(wall, path);
  await until(async () => (await largestOn(wall)) === 'Pauper');
  const tile = tileOf(wall, 'Commander');
  const rows = tile.getByRole('list', { name: 'Pairings by name' }).getByRole('listitem');
  const fits = (all) =>
    all.length > 1 && all.every((row) => row.scrollHeight < row.clientHeight + 3);
  await until(() => rows.evaluateAll(fits));
  const code = tile.locator('svg[data-text]');
  assert.ok(await code.evaluate((one) => one.clientWidth >= 2 * one.viewBox.baseVal.width));

  await events[1].send({ type: 'announce', text: 'Please bring your sleeves to the counter' });
  await rows.first().waitFor({ state: 'detached' });

  await wall.context().setOffline(true);
  const bar = wall.getByText('Offline');
  const { height } = await bar.boundingBox();
  await until(async () => (await tileOf(wall, 'Pauper').boundingBox()).y >= height);
});

test('a typed code lets a phone in, and one tap puts its Match on a stream', async ({
  tournament,
  device,
}) => {
  const guests = ['Ada', 'Ben', 'Cy', 'Di'];
  const event = await tournament({ visibility: 'unlisted', guests, roundLengthMs: 50 * MINUTE });
  const wifi = { name: 'Dragon', password: 'mana-screw' };
  await event.person.ok('PATCH', '/api/me/venue', { name: 'The Dragon', colour: '#777777', wifi });
  const desk = await device('laptop', event.person);
  await visit(desk, `/t/${event.id}/poster`);
  await desk.getByText('mana-screw').waitFor();
  const code = await desk.getByText(/^\w{3}-\w{3}-\w{3}$/).innerText();
  await visit(desk, `/t/${event.id}/desk`);
  await desk.getByText('No phone has connected yet').waitFor();

  const fromAfar = { extraHTTPHeaders: { 'x-forwarded-for': '192.0.2.9' } };
  const phone = await device('phone', undefined, fromAfar);
  await visit(phone, '/j');
  await phone.getByLabel('Code').fill(code.toLowerCase());
  await phone.keyboard.press('Enter');
  await phone.getByText('The Dragon').waitFor();
  await desk.getByText('Phones can connect').waitFor();

  await event.startRound(pairs('12', '34'));
  await event.endRound(['1', '3']);
  await event.startRound(pairs('13', '24'));
  const stream = await device('projector');
  await visit(stream, (await event.viewer()).sharePath.replace('?', '/stream?'));
  await connection(stream, 'live');
  await tap(desk, 'Result for table 1');
  await tap(desk, 'Feature this match');
  await tap(desk, 'One more game for Cy');
  const seats = stream.getByRole('listitem');
  await until(async () =>
    /Ada 1–0–0 0,Cy 1–0–0 1/.test(`${await seats.allInnerTexts()}`.replace(/\s+/g, ' ')),
  );
  await stream.getByRole('timer').waitFor();
  const backgrounds = await stream.evaluate(() =>
    document.elementsFromPoint(960, 800).map((one) => getComputedStyle(one).backgroundColor),
  );
  assert.equal([...new Set(backgrounds)], ['rgba(0, 0, 0, 0)']);
  await event.endRound();
  await seats.first().waitFor({ state: 'detached' });
});

test("an opponent's name stands by its own table, and the sound button leaves", async ({
  tournament,
  device,
}) => {
  const event = await tournament({ guests: 24, roundLengthMs: 50 * MINUTE });
  await event.startRound();
  const screen = await device('projector');
  // This browser refuses sound until a click, as one on a projector does.
  await screen.addInitScript(
    `Object.defineProperty(AudioContext.prototype, 'state', { value: 'suspended' })`,
  );
  await screen.clock.install();
  await visit(screen, (await event.read('/desk')).venuePath);
  const row = screen.getByRole('list', { name: 'Pairings by name' }).getByRole('listitem').first();
  const [name, opponent] = await row.evaluate((one) =>
    [one.querySelector('strong'), one.lastElementChild].map((part) => {
      const text = new Range();
      text.selectNodeContents(part);
      return text.getBoundingClientRect().toJSON();
    }),
  );
  const { x, width } = await row.boundingBox();
  assert.ok(opponent.left - name.right < x + width - opponent.right);

  const button = screen.getByRole('button', { name: 'Turn on round alarm' });
  const isSeen = () => button.evaluate((one) => one.checkVisibility({ opacityProperty: true }));
  assert.ok(await isSeen());
  await screen.clock.runFor(16_000);
  await until(async () => !(await isSeen()));
  await screen.mouse.move(500, 500);
  await until(isSeen);
});

test("a private event's stream has a key of its own", async ({ tournament, device }) => {
  const event = await tournament();
  const desk = await device('laptop', event.person);
  await visit(desk, `/t/${event.id}/desk`);
  await desk.getByRole('tab', { name: 'Links' }).click();
  const showsLatest = async () => {
    const { path } = await event.read('/stream-link');
    await until(async () => (await desk.getByLabel('Stream overlay').inputValue()).endsWith(path));
  };
  await showsLatest();
  await event.send({ type: 'replaceLink', link: 'venue' });
  await showsLatest();
});

test.run();
