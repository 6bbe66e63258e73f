import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Page } from 'playwright-core';
import { SCREENS } from '../../support/browser.ts';
import type { LateEvent } from './late-event.ts';
import { longestTasks, type Steps } from './tasks.ts';

const RESULTS = 10;
const QUERY = 'garcia';
/** Longer than a phone waits before it fetches its extras. */
const LOADED_MS = 5_000;

interface Options {
  screens: string;
  only: RegExp;
  slowdown: number;
  traces?: string;
}

/** One screen at a time, so that each has the machine. Only the phone is slowed. */
export async function* measureScreens(browser: Browser, late: LateEvent, options: Options) {
  const { event } = late;
  const baseURL = event.person.server.url;
  const results = { count: RESULTS, step: (turn) => late.report(turn), settleMs: 400 };
  let page: Page;

  async function use(screen: keyof typeof SCREENS, { cookies }) {
    await page?.context().close();
    const device = await browser.newContext({ ...SCREENS[screen], baseURL });
    await device.addCookies([...cookies].map(([name, value]) => ({ name, value, url: baseURL })));
    page = await device.newPage();
    page.setDefaultTimeout(120_000);
    // A page of the same site, so that the next one runs in the process that is slowed and traced.
    await page.goto('/offline.html');
    const rate = screen === 'phone' ? options.slowdown : 1;
    await (await device.newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate });
  }

  /** A load is done even where it is not measured. */
  async function* load(name: string, path: string) {
    async function step() {
      await page.goto(`/t/${event.id}${path}`);
      await page.waitForSelector('[data-connection=live]', { state: 'attached' });
    }
    if (options.only.test(name)) yield* measure(name, { count: 1, step, settleMs: LOADED_MS });
    else await step().then(() => sleep(LOADED_MS));
  }

  async function* measure(name: string, steps: Steps) {
    if (!options.only.test(name)) return;
    const path = options.traces && join(options.traces, `${name.replace(/\W+/g, '-')}.json`);
    yield { name, ...(await longestTasks(browser, page, steps, path)) };
  }

  async function* underTab(screen: string, tab: string) {
    const name = `${screen}, ${tab}`;
    const button = page.getByRole('tab', { name: tab });
    const { x, y } = await button.evaluate((element) => {
      element.scrollIntoView();
      return element.getBoundingClientRect().toJSON();
    });
    // A locator's own search of the page would be among the tasks.
    const open = () => page.mouse.click(x + 9, y + 9);
    yield* measure(`${name}: opening`, { count: 1, step: open, settleMs: 1_000 });
    // The tab is opened even where that is not measured. A shorter page may have moved it by now.
    await button.click();
    await page.getByRole('tab', { name: tab, selected: true }).waitFor();
    await sleep(1_000);
    yield* measure(`${name}: a Result`, results);

    const search = page.getByRole('searchbox').first();
    if (!(await search.isVisible())) return;
    await search.focus();
    const type = (turn) => page.keyboard.press(QUERY[turn]);
    yield* measure(`${name}: a key`, { count: QUERY.length, step: type, settleMs: 200 });
  }

  if (options.screens.includes('phone')) {
    await use('phone', (await event.asGuest(late.player)).person);
    yield* load('phone: loading', '');
    for (const tab of ['My matches', 'Pairings', 'Standings']) yield* underTab('phone', tab);
    await page.getByRole('searchbox').fill('');
    await sleep(1_000);
    const reportOwn = (turn) => late.reportOwn(turn);
    yield* measure('phone, Standings: own Result', { count: 3, step: reportOwn, settleMs: 1_000 });
    if (options.only.test('phone: a new Round')) {
      await page.getByRole('tab', { name: 'My matches' }).click();
      await late.pairNextRound();
      await sleep(LOADED_MS);
      const step = () => event.send({ type: 'startRound' });
      yield* measure('phone: a new Round', { count: 1, step, settleMs: 2_000 });
      await late.readRound();
    }
  }
  if (options.screens.includes('venue')) {
    await use('projector', event.person);
    yield* load('venue: loading', '/screen');
    yield* measure('venue: a Result', results);
  }
  if (options.screens.includes('desk')) {
    await use('laptop', event.person);
    yield* load('desk: loading', '/desk');
    for (const tab of ['Pairings', 'Players', 'Standings']) yield* underTab('desk', tab);
  }
  await page?.context().close();
}
