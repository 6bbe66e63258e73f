import { mkdirSync } from 'node:fs';
import { chromium, type Browser, type Page } from 'playwright-core';
import type { Person } from './person.ts';
import { chromiumPath, headlessShellPath } from './programs.ts';
import { PATIENCE_MS } from './socket.ts';
import { stories } from './stories.ts';

export const SCREENS = {
  phone: { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true },
  laptop: { viewport: { width: 1366, height: 850 } },
  projector: { viewport: { width: 1920, height: 1080 } },
};

/** Unlike localhost it is no secure context, just as an address on the venue's Wi-Fi is none. */
const VENUE_HOST = 'tablecall.test';

export const venueUrl = (server) => `http://${VENUE_HOST}:${new URL(server.url).port}`;

export const STILL = { reducedMotion: 'reduce' };

const ARGS = [
  '--host-resolver-rules=MAP *.test 127.0.0.1',
  '--no-proxy-server',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

/** `whole` asks for the full browser, because the headless shell shows no notifications. */
export const launchChromium = ({ whole = false } = {}) =>
  chromium.launch({
    executablePath: (!whole && headlessShellPath()) || chromiumPath(),
    args: ARGS,
  });

const hydrated = (page: Page) =>
  page.waitForSelector('[data-hydrated=true]', { state: 'attached' });

export async function visit(page: Page, url: string) {
  await page.goto(url);
  await hydrated(page);
}

export async function reload(page: Page) {
  await page.reload();
  await hydrated(page);
}

/** Kept in test/screenshots, which git ignores. */
export async function screenshot(page: Page, name: string) {
  mkdirSync('test/screenshots', { recursive: true });
  await page.screenshot({ path: `test/screenshots/${name}.png`, animations: 'disabled' });
}

/**
 * `stories` with `device(screen, person?, options?)`: a page in a browser of its own that has the
 * person's cookies and opens paths on their server. An error in any page fails the test.
 */
export function browserStories(title: string, launching?) {
  const test = stories(title);
  const errors: Error[] = [];
  let browser: Browser;

  test.before(async (context) => {
    browser = await launchChromium(launching);
    context.device = async (screen: keyof typeof SCREENS, person?: Person, options = {}) => {
      const baseURL = options.baseURL ?? (person?.server ?? context.server).url;
      const device = await browser.newContext({
        ...SCREENS[screen],
        locale: 'en-GB',
        baseURL,
        ...options,
      });
      device.setDefaultTimeout(PATIENCE_MS);
      const cookies = [...(person?.cookies ?? [])];
      await device.addCookies(cookies.map(([name, value]) => ({ name, value, url: baseURL })));
      const page = await device.newPage();
      page.on('pageerror', (error) => errors.push(error));
      return page;
    };
  });
  test.after.each(() => Promise.all(browser.contexts().map((device) => device.close())));
  test.after(() => browser.close());

  const guarded = (name, story) =>
    test(name, async (context) => {
      errors.length = 0;
      await story(context).catch(async (failure) => {
        const pages = browser.contexts().flatMap((device) => device.pages());
        await Promise.allSettled(pages.map((page, i) => screenshot(page, `failed-${i}`)));
        throw failure;
      });
      if (errors[0]) throw errors[0];
    });
  return Object.assign(guarded, { run: test.run });
}
