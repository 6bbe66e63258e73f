import * as assert from 'uvu/assert';
import { browserStories, screenshot, visit } from '../support/browser.ts';
import { pairs } from '../support/tables.ts';
import { screenOf } from './phone-support.ts';

const test = browserStories('the venue screen');

const LONG_NAME = 'Wolfeschlegelsteinhausen '.repeat(4).trim();

const rowsOf = (screen, name) => screen.getByRole('list', { name }).getByRole('listitem');

/** Stops the screen's clock, so that a page turns only when the test says. */
async function pagerOf(screen) {
  await screen.clock.pauseAt((await screen.evaluate('Date.now()')) + 5_000);
  const label = await screen.getByText(/Page \d+ of/).innerText();
  const [first, pages] = label.match(/\d+/g).map(Number);
  let page = first;
  async function turn() {
    await screen.clock.fastForward(8_000);
    page = (page % pages) + 1;
    await screen.getByText(`Page ${page} of`).waitFor();
  }
  return { pages, turn };
}

test('it follows a private event to its champion, with no QR code', async ({
  tournament,
  device,
}) => {
  const event = await tournament({ guests: 3, swissRounds: 1, cutSize: 2 });
  const screen = await screenOf(device, event);
  await event.send({ type: 'addGuests', names: ['Ada'] });
  await rowsOf(screen, '4 players').getByText('Ada').waitFor();
  assert.is(await screen.getByRole('img', { name: 'QR code' }).count(), 0);

  await event.startRound([
    ['1', '2'],
    ['3', '4'],
  ]);
  assert.match(
    await rowsOf(screen, 'Pairings by name').first().innerText(),
    /^Table\s+2\s+Ada\s+vs P3$/,
  );
  await event.endRound(['4']);
  await rowsOf(screen, 'Standings').first().waitFor();
  await event.startRound();
  await screen.getByRole('region', { name: 'Bracket' }).getByText('Ada').waitFor();
  await event.endRound(['4']);
  await screen.getByRole('region', { name: 'Champion' }).locator('p', { hasText: 'Ada' }).waitFor();
  await screen.clock.runFor(16_000);
  await rowsOf(screen, 'Final standings').nth(3).waitFor();
});

test('its QR code leads to an unlisted event', async ({ tournament, device }) => {
  const event = await tournament({ visibility: 'unlisted', signUp: true });
  const screen = await screenOf(device, event);
  const link = new URL(
    await screen.getByRole('img', { name: 'QR code' }).getAttribute('data-text'),
  );
  const phone = await device('phone');
  await visit(phone, link.pathname + link.search);
  await phone.getByRole('button', { name: 'Join as a guest' }).waitFor();
});

for (const [width, height] of [
  [1024, 768],
  [3840, 2160],
]) {
  test(`it pages through every name, all on a screen of ${width}x${height}`, async ({
    tournament,
    device,
  }) => {
    const event = await tournament({ name: LONG_NAME, guests: 300, roundLengthMs: 7_200_000 });
    await event.send({ type: 'addGuests', names: [LONG_NAME] });
    await event.startRound();
    const screen = await screenOf(device, event, { viewport: { width, height } });
    const { pages, turn } = await pagerOf(screen);

    const rows = rowsOf(screen, 'Pairings by name');
    const seen = new Set();
    for (let page = 1; page <= pages; page++) {
      for (const name of await rows.locator('strong').allTextContents()) seen.add(name);
      const last = await rows.last().boundingBox();
      assert.ok(last.x + last.width <= width && last.y + last.height <= height);
      await turn();
    }
    assert.is(seen.size, 301);
  });
}

test('a hall of 2,000 is through in ten pages, each with its range of names', async ({
  tournament,
  device,
}) => {
  const letter = (index) => String.fromCharCode(97 + (index % 26));
  const guests = Array.from(
    { length: 2000 },
    (_, i) => `${letter(i).toUpperCase()}${letter(Math.floor(i / 26))}na Miller ${i}`,
  );
  const event = await tournament({ guests });
  await event.startRound();
  const screen = await screenOf(device, event);
  const ranges = rowsOf(screen, 'Names on each page');
  const { pages, turn } = await pagerOf(screen);
  assert.ok(pages <= 10, `${pages} pages`);
  assert.is(await ranges.count(), pages);

  await turn();
  const [from, to] = (await ranges.and(screen.locator('[aria-current=true]')).innerText()).split(
    '–',
  );
  const names = await rowsOf(screen, 'Pairings by name').locator('strong').allTextContents();
  assert.ok(names[0].startsWith(from) && names.at(-1).startsWith(to), `${from}–${to}`);
  await screenshot(screen, 'hall');
});

test("at time it names the Ruleset's extra turns, and the Round goes on", async ({
  tournament,
  device,
}) => {
  const event = await tournament({ guests: 2, ruleset: 'pokemon', roundLengthMs: 60_000 });
  await event.startRound();
  const screen = await screenOf(device, event);
  await screen.getByRole('timer').waitFor();
  assert.is(await screen.getByText('extra turns').count(), 0);
  await event.send({ type: 'addTime', ms: -120_000 });
  await screen.getByText('3 extra turns').waitFor();
  const { status, matches } = await event.round();
  assert.equal([status, matches[0].wins], ['running', undefined]);
});

test('it names a disputed table, and does not call the Round complete', async ({
  tournament,
  device,
}) => {
  const event = await tournament({ guests: 4 });
  await event.startRound(pairs('12', '34'));
  const screen = await screenOf(device, event);
  for (const [id, wins] of [
    ['3', [2, 0]],
    ['4', [0, 2]],
  ]) {
    await (await event.asGuest(id)).send({ type: 'reportResult', round: 1, table: 2, wins });
  }
  await screen.getByText('Still playing: table 1 · Waiting for a ruling: table 2').waitFor();
  await event.fillResults();
  await screen.getByText(/^Waiting for a ruling: table 2$/).waitFor();
  await screenshot(screen, 'wall-dispute');
  await event.send({ type: 'setResult', round: 1, table: 2, wins: [0, 2] });
  await screen.getByText('All results are in.').waitFor();
});

/** For each place where the text is, whether an edge or an ellipsis takes any of it. */
const clippingOf = (page, text) =>
  page.evaluate((wanted) => {
    const found = [];
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const node = texts.currentNode;
      const at = node.data.indexOf(wanted);
      if (at < 0 || node.parentElement.closest('script')) continue;
      const range = new Range();
      range.setStart(node, at);
      range.setEnd(node, at + wanted.length);
      let edge = innerWidth;
      for (let box = node.parentElement; box; box = box.parentElement) {
        if (getComputedStyle(box).overflowX === 'visible') continue;
        edge = Math.min(edge, box.getBoundingClientRect().right);
      }
      found.push(range.getBoundingClientRect().right > edge + 1);
    }
    return found;
  }, text);

test('long names that begin alike keep what tells them apart, in every scene', async ({
  tournament,
  device,
}) => {
  const guests = [LONG_NAME, LONG_NAME, `${LONG_NAME.slice(0, 80)} Berlin`, 'Ada'];
  const event = await tournament({ guests, swissRounds: 1, cutSize: 4 });
  const screen = await screenOf(device, event);
  async function assertToldApart(scene, shown) {
    await shown.waitFor();
    await screen.evaluate('document.fonts.ready');
    await screenshot(screen, `namesakes-${scene}`);
    for (const ending of ['#1', '#2', 'Berlin']) {
      const places = await clippingOf(screen, ending);
      assert.ok(places.length > 0 && !places.includes(true), `${ending} in the ${scene}`);
    }
  }
  await assertToldApart('lobby', rowsOf(screen, '4 players').first());
  await event.startRound(pairs('12', '34'));
  await assertToldApart('pairings', rowsOf(screen, 'Pairings by name').first());
  await event.endRound(['4']);
  await assertToldApart('standings', rowsOf(screen, 'Standings').first());
  await event.startRound();
  await assertToldApart('bracket', screen.getByRole('region', { name: 'Bracket' }));
  await event.endRound(['4']);
  await event.playRound(['4']);
  await assertToldApart('champion', screen.getByRole('region', { name: 'Champion' }));
});

test.run();
