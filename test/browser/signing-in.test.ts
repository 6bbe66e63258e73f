import * as assert from 'uvu/assert';
import { browserStories, visit } from '../support/browser.ts';
import { PASSWORD } from '../support/person.ts';

const test = browserStories('signing in');

test('a private page leads through signing in back to itself', async ({ tournament, device }) => {
  const event = await tournament();
  const page = await device('laptop');
  await visit(page, `/t/${event.id}`);
  await page.getByRole('main').getByRole('link', { name: 'Sign in' }).click();
  await page.getByLabel('Username').fill(event.person.username);
  await page.getByLabel('Password').fill('not the password');
  await page.keyboard.press('Enter');
  await page.getByRole('alert').getByText('Wrong username or password.').waitFor();
  await page.getByLabel('Password').fill(PASSWORD);
  await page.keyboard.press('Enter');
  await page.getByRole('heading', { name: 'Friday Night' }).waitFor();

  await page.getByRole('button', { name: event.person.username }).click();
  await page.getByRole('button', { name: 'Sign out', exact: true }).click();
  await page.getByRole('link', { name: 'Run a tournament' }).waitFor();
});

test('the way back after signing in never leaves the site', async ({ account }) => {
  const person = await account();
  const leadsTo = async (next) =>
    (await person.request('GET', `/sign-in?next=${encodeURIComponent(next)}`)).headers.get(
      'location',
    );
  assert.is(await leadsTo('/t/abc?x=1'), '/t/abc?x=1');
  for (const next of [
    '//a.invalid',
    '/\\a.invalid',
    '/\t/a.invalid',
    '/.//a.invalid',
    'https://a.invalid',
    '/sign-in',
  ]) {
    assert.is(await leadsTo(next), '/', next);
  }
});

test("language and theme follow the reader's choice across a reload", async ({ device }) => {
  const page = await device('phone', undefined, { locale: 'de-AT' });
  await visit(page, '/');
  await page.getByLabel('Darstellung').selectOption('dark');
  await page.getByLabel('Sprache').selectOption('en');
  await page.getByRole('link', { name: 'Run a tournament' }).waitFor();
  assert.is(await page.getAttribute('html', 'lang'), 'en');
  assert.is(await page.getAttribute('html', 'data-theme'), 'dark');
});

test("dates are written as in the reader's region, from the first response on", async (context) => {
  const startsAt = '2031-03-04T18:30:00Z';
  const event = await context.tournament({ visibility: 'public', startsAt, timeZone: 'UTC' });
  const written = { 'en-GB': /4 Mar 2031, 18:30/, 'en-US': /Mar 4, 2031, 6:30\sPM/ };
  for (const [locale, date] of Object.entries(written)) {
    const page = await context.device('phone', undefined, { locale });
    assert.match(await (await page.goto(`/t/${event.id}`)).text(), date);
    await page.getByRole('tab', { name: 'Info' }).click();
    await page.getByRole('tabpanel').getByText(date).waitFor();
  }
});

test.run();
