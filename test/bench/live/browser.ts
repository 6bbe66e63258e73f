// These parts use Chromium.
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import type { Page } from 'playwright-core';
import { launchChromium, SCREENS, venueUrl } from '../../support/browser.ts';
import { Person } from '../../support/person.ts';
import { until } from '../../support/socket.ts';
import { median } from '../measuring.ts';
import { longestTasks } from '../phone/tasks.ts';
import { Hall } from './hall.ts';
import { allKnown, type Part } from './sheet.ts';
import { Wire } from './wire.ts';

const OTHER_TABLES = 500;
/** This is one ping and three ticks. */
const IDLE_MS = 15_000;
/** By then a phone has fetched its extras. */
const LOADED_MS = 5_000;

const isLive = (page: Page) =>
  page.waitForSelector('[data-connection=live]', { state: 'attached' });

/** Gives a part a hall in its ninth Round, and devices that reach it over a counted wire. */
const inBrowser = (measure): Part => ({
  async ours(start, { players }) {
    const hall = await Hall.create(await start(), players);
    await hall.start();
    const [browser, wire] = [await launchChromium(), await Wire.to(hall.server)];
    const url = venueUrl(wire);
    async function device(screen: keyof typeof SCREENS, { cookies }: Person) {
      const context = await browser.newContext({ ...SCREENS[screen], baseURL: url });
      await context.addCookies([...cookies].map(([name, value]) => ({ name, value, url })));
      return context.newPage();
    }
    async function bytesOf(work) {
      wire.take();
      await work();
      await sleep(1_000);
      await until(() => wire.quietMs > 1_000);
      return wire.take();
    }
    async function open(page: Page, path = '') {
      await page.goto(`/t/${hall.event.id}${path}`);
      await isLive(page);
    }
    const { person: player } = await hall.event.asGuest(hall.matches[0].seats[0]);
    const tools = { hall, browser, wire, player, device, bytesOf, open };
    const figures = await measure(tools).catch((error) =>
      browser.close().then(() => Promise.reject(error)),
    );
    void allKnown(figures).then(() => browser.close());
    return figures;
  },
});

export const bytes = inBrowser(async ({ hall, wire, player, device, bytesOf, open }) => {
  const phone = await device('phone', player);
  const scripts = [];
  phone.on('response', (answer) => answer.url().endsWith('.js') && scripts.push(answer.body()));
  let script = 0;
  const opening = await bytesOf(async () => {
    await open(phone);
    for (const body of await Promise.all(scripts)) script += gzipSync(body, { level: 9 }).length;
    await sleep(LOADED_MS);
  });
  const reconnecting = await bytesOf(async () => {
    const socket = phone.waitForEvent('websocket');
    wire.cut();
    await socket;
    await isLive(phone);
  });
  const tables = [...hall.matches.keys()];
  const others = await bytesOf(async () => {
    for (const index of tables.slice(1, OTHER_TABLES + 1)) await hall.report(index);
  });
  await bytesOf(() => hall.event.fillResults());
  const next = await bytesOf(async () => {
    await hall.end();
    await hall.event.startRound();
    await phone.getByText('Round 10 of').waitFor();
  });
  return {
    'Opening the page, B': opening,
    'Reconnecting, B': reconnecting,
    'The next Round, B': next,
    '500 other tables report, B': others,
    "A phone's script, gzipped B": script,
  };
});

export const idle = inBrowser(async ({ wire, player, device, bytesOf, open }) => {
  await bytesOf(async () => open(await device('phone', player)));
  const bytesInMinute = sleep(IDLE_MS).then(() => (wire.take() * 60_000) / IDLE_MS);
  return { 'A minute in which nothing happens, B': bytesInMinute };
});

export const staff = inBrowser(async ({ hall, device, bytesOf, open }) => {
  const { event } = hall;
  const judge = await Person.withAccount(hall.server, 'Judge');
  await event.send({ type: 'addJudge', username: judge.username });
  const figures = {};
  for (const [name, screen, person, path] of [
    ['The desk', 'laptop', event.person, '/desk'],
    ['A Judge', 'phone', judge, '/judge'],
    ['The wall', 'projector', event.person, '/screen'],
  ]) {
    const html = await person.get(`/t/${event.id}${path}`);
    figures[`${name}: first page before compression, B`] = Buffer.byteLength(html);
    const page = await device(screen, person);
    figures[`${name}: all until it is live, B`] = await bytesOf(() => open(page, path));
    await page.close();
  }
  return figures;
});

export const standings = inBrowser(async ({ browser, player, device, open }) => {
  const tasks = [];
  while (tasks.length < 3) {
    const phone = await device('phone', player);
    await open(phone);
    await sleep(LOADED_MS);
    const tab = phone.getByRole('tab', { name: 'Standings' });
    await tab.scrollIntoViewIfNeeded();
    const { x, y } = await tab.boundingBox();
    const session = await phone.context().newCDPSession(phone);
    await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    // A locator's own search of the page would be among the tasks.
    const step = () => phone.mouse.click(x + 9, y + 9);
    tasks.push((await longestTasks(browser, phone, { count: 1, step, settleMs: 3_000 })).worst);
    if ((await phone.getByRole('rowheader').count()) === 0) throw new Error('No standings came.');
    await phone.context().close();
  }
  return { 'Opening the standings, longest task, ms': median(tasks) };
});
