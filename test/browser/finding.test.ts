import * as assert from 'uvu/assert';
import { check } from '../support/axe.ts';
import { browserStories, reload, visit } from '../support/browser.ts';

const test = browserStories('finding a Tournament');

const names = (page) => page.getByRole('heading', { level: 3 }).allTextContents();
const link = (page, name) => page.getByRole('link', { name, exact: true });

test('the overview filters and pages, all in its address', async ({
  tournament,
  account,
  device,
}) => {
  const shared = { owner: await account(), visibility: 'public', location: 'Spielecafé Tübingen' };
  for (let day = 1; day <= 31; day++) {
    const startsAt = new Date(Date.UTC(2099, 0, day)).toISOString();
    await tournament({
      ...shared,
      name: `Day ${day}`,
      startsAt,
      format: day === 7 ? 'Pauper' : 'Modern',
    });
  }
  await tournament({
    ...shared,
    name: 'Long ago',
    startsAt: '2020-01-01T18:00:00Z',
    format: 'Pauper',
  });
  await tournament({ ...shared, name: 'Among friends', visibility: 'unlisted' });

  const page = await device('phone');
  await visit(page, '/');
  await link(page, 'Find a tournament').first().click();
  await page.getByLabel('Location').fill('tübingen');
  await page.keyboard.press('Enter');
  await page.waitForURL(/location=/);
  await link(page, 'Next page').click();
  await link(page, 'First page').waitFor();
  assert.equal(await names(page), ['Day 31']);

  await page.getByLabel('Format').fill('pauper');
  await page.keyboard.press('Enter');
  await link(page, 'Day 7').waitFor();
  await link(page, 'Past').click();
  await link(page, 'Long ago').waitFor();
  await reload(page);
  assert.equal(await names(page), ['Long ago']);
  assert.is(await page.getByLabel('Format').inputValue(), 'pauper');
  await page.goBack();
  await link(page, 'Day 7').waitFor();
  assert.equal(await names(page), ['Day 7']);

  await page.getByLabel('Format').clear();
  await page.getByLabel('Name', { exact: true }).fill('day 23');
  await page.keyboard.press('Enter');
  await link(page, 'Day 23').waitFor();
  assert.equal(await names(page), ['Day 23']);
  await check(page, 'finding by name');
});

test("an Account's name and the Owner lead to profiles of public events", async ({
  tournament,
  device,
}) => {
  const event = await tournament({ visibility: 'public' });
  await tournament({ owner: event.person, name: 'Kitchen table' });
  const { person } = await event.asNewAccount('Zoë R. ');
  const page = await device('phone');
  await visit(page, `/t/${event.id}`);
  await link(page, person.username).click();
  await page.getByRole('heading', { name: person.username }).waitFor();
  await link(page, 'Friday Night').click();
  await page.getByRole('tab', { name: 'Info' }).click();
  await link(page, event.person.username).click();
  await page.getByRole('heading', { name: event.person.username }).waitFor();
  assert.equal(await names(page), ['Friday Night']);
});

test('a handover waits at the top of my Tournaments', async ({ tournament, account, device }) => {
  const [event, heir] = [await tournament(), await account()];
  await tournament({ owner: heir, name: 'My own' });
  await event.send({ type: 'offerHandover', username: heir.username });
  const page = await device('phone', heir);
  await visit(page, '/');
  assert.equal(await names(page), ['Friday Night', 'My own']);
  await link(page, 'Friday Night').click();
  await page.getByRole('button', { name: 'Accept' }).click();
  await page.getByRole('link', { name: /desk/i }).waitFor();
  assert.is((await event.view()).owner, heir.username);
});

test('a shared link has a preview, and only a public one is indexed', async ({
  tournament,
  stranger,
}) => {
  for (const visibility of ['public', 'unlisted']) {
    const event = await tournament({ visibility, name: 'Cup "A" <b>', location: 'Bremen' });
    const html = await stranger().get((await event.viewer()).sharePath);
    const meta = (name) => new RegExp(`"${name}" content="([^"]*)"`).exec(html)?.[1];
    assert.is(meta('og:title'), 'Cup &quot;A&quot; &lt;b>');
    assert.match(meta('og:description'), 'Bremen');
    assert.is((await fetch(meta('og:image'))).headers.get('content-type'), 'image/png');
    assert.is(meta('robots'), visibility === 'public' ? undefined : 'noindex');
  }
  const event = await tournament({ name: 'Kitchen table' });
  assert.match(await event.person.get(`/t/${event.id}`), 'content="noindex"');
  assert.not.match((await stranger().request('GET', `/t/${event.id}`)).text, 'Kitchen table');
});

test.run();
