import * as assert from 'uvu/assert';
import { browserStories, STILL, visit } from '../support/browser.ts';
import { until } from '../support/socket.ts';
import { inRoundTwo } from '../support/tables.ts';
import { deskOf, nextStep, stepIs, tap } from './desk-support.ts';
import { connection, phoneOf, shows } from './phone-support.ts';

const test = browserStories('tapping twice');

const button = (within, name) => within.getByRole('button', { name });
const versionOf = async (event) => (await event.view()).version;

/** The page's clock stands still, so that no load on the machine can stretch the gap. */
async function twice(page, press, hasChanged) {
  await page.clock.pauseAt((await page.evaluate('Date.now()')) + 5_000);
  await press();
  await until(async () => (await hasChanged()) || page.clock.runFor(20));
  await page.clock.runFor(300);
  await press();
  await page.clock.resume();
}

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

const isSheetOpen = (page) => page.getByRole('dialog').isVisible();

/** Moves the page until the opener lies just where the sheet will show this button. */
async function lineUp(page, opener, name) {
  await opener.click();
  const [x, y] = await middleOf(button(page.getByRole('dialog'), name));
  await page.keyboard.press('Escape');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await moveTo(page, opener, [x, y]);
  return [x, y];
}

async function moveTo(page, locator, [x, y]) {
  await page.locator('.tap-shield').first().waitFor({ state: 'detached' });
  const [left, top] = await middleOf(locator);
  const style = `position: relative; left: ${x - left}px; top: ${y - top}px`;
  await page.addStyleTag({ content: `html { overflow-x: clip } .app { overflow: clip }` });
  await page.addStyleTag({ content: `main { ${style} }` });
}

async function seated(context) {
  const event = await inRoundTwo(context);
  const phone = await phoneOf(context.device, event, '1', STILL);
  await connection(phone, 'live');
  return { event, phone };
}

test('a second tap neither drops nor reports, and a later one does', async (context) => {
  for (const [opener, answer] of [
    ['Drop from the tournament', 'Yes, drop'],
    ['Report result', 'P1 wins 2–0'],
  ]) {
    const { event, phone } = await seated(context);
    const spot = await lineUp(phone, button(phone, opener), answer);
    const before = await versionOf(event);
    const press = () => phone.touchscreen.tap(...spot);
    await twice(phone, press, () => isSheetOpen(phone));
    await button(phone.getByRole('dialog'), answer).click({ trial: true, timeout: 5_000 });
    assert.is(await versionOf(event), before, opener);

    await press();
    await phone.getByRole('dialog').waitFor({ state: 'detached' });
    assert.is(await versionOf(event), before + 1);
  }
});

test("a Judge's second tap on Take sets no Result, though the sheet opens late", async (context) => {
  const event = await inRoundTwo(context);
  await event.send({ type: 'updateSettings', settings: { judgeCalls: true } });
  const callJudge = async () => (await event.asGuest('1')).send({ type: 'callJudge', round: 2 });
  await callJudge();
  const phone = await context.device('phone', event.person, STILL);
  await visit(phone, `/t/${event.id}/judge`);
  await connection(phone, 'live');
  const take = button(phone, 'Take the call');
  await take.click();
  const spot = await middleOf(button(phone, 'P1 wins 2–0'));
  await phone.keyboard.press('Escape');
  await callJudge();
  await take.waitFor();
  await moveTo(phone, take, spot);

  await twice(
    phone,
    () => phone.touchscreen.tap(...spot),
    () => isSheetOpen(phone),
  );
  await button(phone, 'P1 wins 2–0').click({ trial: true, timeout: 5_000 });
  assert.is((await event.round()).matches[0].wins, undefined);
});

test('a second tap does not close the sheet, or reach what a closing one covered', async (context) => {
  const { phone } = await seated(context);
  const spot = await middleOf(button(phone, 'Report result'));
  await moveTo(phone, button(phone, 'Report result'), [spot[0], 90]);
  const press = () => phone.touchscreen.tap(spot[0], 90);
  await twice(phone, press, () => isSheetOpen(phone));
  await button(phone, 'Close').click({ trial: true, timeout: 5_000 });

  await twice(phone, press, async () => !(await isSheetOpen(phone)));
  await button(phone, 'Report result').click({ trial: true, timeout: 5_000 });
  assert.not(await isSheetOpen(phone));
});

test('two clicks, or Enter twice, pair the next Round and do not start it', async (context) => {
  for (const way of ['mouse', 'Enter', 'Space']) {
    const event = await context.tournament({ guests: 4, swissRounds: 2 });
    await event.startRound();
    await event.fillResults();
    const desk = await deskOf(context.device, event);
    await connection(desk, 'live');
    const main = button(nextStep(desk), /pair round 2|Start round 2/);
    await main.focus();
    const spot = await middleOf(main);
    const press = () => (way === 'mouse' ? desk.mouse.click(...spot) : desk.keyboard.press(way));
    await twice(desk, press, () => button(desk, 'Start round 2').isVisible());
    await tap(desk, 'Discard preview');
    await button(desk, 'Pair round 2').waitFor();
    assert.is((await event.view()).rounds.length, 1, way);
  }
});

test('Enter twice, or held down, does not answer the question that it opens', async (context) => {
  const { event, phone } = await seated(context);
  const before = await versionOf(event);
  await button(phone, 'Drop from the tournament').focus();
  await twice(
    phone,
    () => phone.keyboard.press('Enter'),
    () => isSheetOpen(phone),
  );
  await phone.keyboard.press('Escape');
  await phone.locator('button:focus', { hasText: 'Drop from the tournament' }).waitFor();

  await phone.keyboard.down('Enter');
  await phone.getByRole('dialog').waitFor();
  await phone.clock.runFor(2_000);
  await phone.keyboard.down('Enter');
  await phone.keyboard.up('Enter');
  await tap(phone, 'Cancel');
  assert.is(await versionOf(event), before);

  await button(phone, 'Drop from the tournament').press('Enter');
  await phone.getByRole('dialog').waitFor();
  await phone.clock.runFor(600);
  await phone.keyboard.press('Enter');
  await shows(phone, 'Dropped from the tournament');
});

test('a button that stays what it is takes every tap, and another place takes one at once', async (context) => {
  const event = await inRoundTwo(context);
  const desk = await deskOf(context.device, event, 'laptop', STILL);
  await connection(desk, 'live');
  const { endsAt } = (await event.view()).clock;
  const minute = button(nextStep(desk), 'Add 1 minute');
  // What the desk loads after its first page can still move the button.
  await desk.waitForLoadState('networkidle');
  await desk.clock.pauseAt((await desk.evaluate('Date.now()')) + 5_000);
  const spot = await middleOf(minute);
  for (let i = 0; i < 2; i++) {
    await Promise.all([desk.waitForResponse('**/commands'), desk.mouse.click(...spot)]);
    await desk.locator('[aria-busy=true]').waitFor({ state: 'detached' });
  }
  assert.is((await event.view()).clock.endsAt, endsAt + 120_000);

  await button(desk, /Result for table 1$/).click();
  await desk.mouse.click(...(await middleOf(button(desk, 'P1 wins 2–0'))));
  await stepIs(desk, '3 tables outstanding');
});

test.run();
