// A scratch server and a browser, and the means to turn pages into one picture.
import { writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { ENGLISH } from '../docs/english.ts';
import { launchChromium, STILL, venueUrl, visit } from '../support/browser.ts';
import type { TestEvent } from '../support/event.ts';
import { PASSWORD, Person } from '../support/person.ts';
import { preloading, TestServer } from '../support/server.ts';
import { packed, sideBySide } from './image.ts';

const SIZES = {
  desk: { viewport: { width: 1100, height: 680 } },
  phone: { viewport: { width: 350, height: 680 }, isMobile: true, hasTouch: true },
  screen: { viewport: { width: 1200, height: 680 } },
};

/** The server draws the seed of each pairing by `randomBytes`. Each size has its own sequence. */
const SEEDED = `
  import crypto from 'node:crypto';
  import { syncBuiltinESMExports } from 'node:module';
  const drawn = {};
  crypto.randomBytes = (size) =>
    crypto.createHash('shake256', { outputLength: size })
      .update(size + ' ' + (drawn[size] = (drawn[size] ?? 0) + 1))
      .digest();
  syncBuiltinESMExports();`;

/** The venue screen hides its buttons after four seconds, and some panels load late. */
const SETTLE_MS = 4_500;

const label = (key: string, values = {}) =>
  ENGLISH[key].at(-1).replace(/{(\w+)}/g, (_, name) => values[name]);

export const tap = (page: Page, key: string, values?) =>
  page
    .getByRole('button', { name: label(key, values) })
    .first()
    .click();

export const openTab = (page: Page, key: string) =>
  page.getByRole('tab', { name: label(key) }).click();

export async function openStudio() {
  const [server, browser] = await Promise.all([
    TestServer.start({ NODE_OPTIONS: preloading(SEEDED) }),
    launchChromium(),
  ]);

  async function account(username: string) {
    const person = Object.assign(new Person(server), { username });
    await person.post('/api/accounts', { username, password: PASSWORD });
    return person;
  }

  async function open(size: keyof typeof SIZES, { cookies }: Person, path: string) {
    const url = venueUrl(server);
    const device = await browser.newContext({ ...SIZES[size], ...STILL, locale: 'en-GB' });
    await device.addCookies([...cookies].map(([name, value]) => ({ name, value, url })));
    const page = await device.newPage();
    await visit(page, url + path);
    return page;
  }

  /** Writes the pages side by side, and closes them. */
  async function shoot(pages: Page[], path: string) {
    await sleep(SETTLE_MS);
    const shots = [];
    for (const page of pages)
      shots.push((await page.screenshot({ animations: 'disabled' })).toString('base64'));
    const sheet = await browser.newPage();
    writeFileSync(path, packed(await sheet.evaluate(sideBySide, shots)));
    await Promise.all(browser.contexts().map((device) => device.close()));
  }

  return {
    server,
    store: await account('Store'),
    account,
    open,
    desk: (event: TestEvent) => open('desk', event.person, `/t/${event.id}/desk`),
    phone: async (event: TestEvent, guest: string) =>
      open('phone', (await event.asGuest(guest)).person, `/t/${event.id}`),
    shoot,
    close: () => Promise.all([browser.close(), server.stop()]),
  };
}

export type Studio = Awaited<ReturnType<typeof openStudio>>;
