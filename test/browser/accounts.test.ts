import { readFileSync } from 'node:fs';
import * as assert from 'uvu/assert';
import { adminOf } from '../support/admin.ts';
import { check } from '../support/axe.ts';
import { browserStories, screenshot, visit } from '../support/browser.ts';
import { TestEvent } from '../support/event.ts';
import { PASSWORD, Person } from '../support/person.ts';
import { TestServer } from '../support/server.ts';

const test = browserStories('Accounts in the browser');

const NEW_PASSWORD = 'another long password';

const tap = (page, name) => page.getByRole('button', { name, exact: true }).last().click();
const follow = (page, name) => page.getByRole('main').getByRole('link', { name }).click();
const signInStatus = async (server, username, password) =>
  (await new Person(server).request('POST', '/api/sign-ins', { username, password })).status;

async function signUp(page, username, submit = 'Create account') {
  await page.getByLabel('Username').fill(username);
  await page.getByLabel('Password').fill(PASSWORD);
  await tap(page, submit);
}

test('signing up at the door leads straight back, and the code waits', async ({
  tournament,
  device,
  server,
}) => {
  const event = await tournament({ visibility: 'public', signUp: true });
  const phone = await device('phone');
  await visit(phone, `/sign-up?next=/t/${event.id}`);
  await signUp(phone, 'At the door');
  await tap(phone, 'Join as At the door');
  await phone.getByText('Playing as At the door').waitFor();
  assert.is(await phone.locator('code').count(), 0);

  await phone.reload();
  await tap(phone, 'Show');
  const code = await phone.locator('code').innerText();
  const [file] = await Promise.all([
    phone.waitForEvent('download'),
    follow(phone, 'Save as a file'),
  ]);
  assert.match(readFileSync(await file.path(), 'utf8'), code);
  await tap(phone, 'I have saved it');
  assert.not.match(await phone.evaluate('JSON.stringify(sessionStorage)'), code);

  const laptop = await device('laptop');
  await visit(laptop, '/sign-in');
  await follow(laptop, 'Forgot your password?');
  await laptop.getByLabel('Recovery code').fill(code.toLowerCase());
  await laptop.getByLabel('Username').fill('at the door');
  await laptop.getByLabel('New password').fill(NEW_PASSWORD);
  await tap(laptop, 'Set password and sign in');
  assert.is.not(await laptop.locator('code').innerText(), code);
  assert.is(await signInStatus(server, 'At the door', NEW_PASSWORD), 201);
});

test('a name that breaks the rules is explained in German', async ({ device }) => {
  const page = await device('phone', undefined, { locale: 'de-DE' });
  await visit(page, '/sign-up');
  await page.getByLabel('Benutzername').fill('<b>');
  await page.getByLabel('Passwort').fill(PASSWORD);
  await tap(page, 'Konto erstellen');
  assert.match(
    await page.getByRole('alert').innerText(),
    'Ein Benutzername hat bis zu 32 Zeichen.',
  );
});

test('the settings rename, change the password and hand out the data', async ({
  account,
  device,
  server,
}) => {
  const person = await account();
  const page = await device('laptop', person);
  await visit(page, '/account');
  await page.getByLabel('Username').fill("Zoë O'Neil");
  await tap(page, 'Rename');
  await page.getByRole('button', { name: "Zoë O'Neil" }).waitFor();

  await tap(page, 'Change password');
  await page.getByLabel('Current password').fill('a wrong one');
  await page.getByLabel('New password').fill(NEW_PASSWORD);
  await tap(page, 'Change password');
  await page.getByText('That is not your current password.').waitFor();
  await page.getByLabel('Current password').fill(PASSWORD);
  await tap(page, 'Change password');
  await page.getByText('Password changed.').waitFor();
  assert.is(await signInStatus(server, "Zoë O'Neil", NEW_PASSWORD), 201);

  await tap(page, 'New recovery code');
  await page.getByLabel('Current password').fill(NEW_PASSWORD);
  await tap(page, 'Make a new code');
  assert.match(await page.locator('code').innerText(), /^(\w{4}-){4}\w{4}$/);
  await tap(page, 'I have saved it');

  const [file] = await Promise.all([
    page.waitForEvent('download'),
    follow(page, 'Download my data'),
  ]);
  assert.is(JSON.parse(readFileSync(await file.path(), 'utf8')).account.username, "Zoë O'Neil");

  await tap(page, 'Sign out on all devices');
  await page.getByRole('link', { name: 'Run a tournament' }).waitFor();
  assert.is((await person.get('/api/me')).account, null);
});

test('Deletion leaves a public Tournament to the Tombstone', async ({ tournament, device }) => {
  const event = await tournament({ visibility: 'public' });
  const page = await device('phone', event.person);
  await visit(page, '/account');
  await tap(page, 'Delete account');
  await page.getByText('Nobody would be left to run').waitFor();
  await page.getByRole('dialog').getByRole('link', { name: 'Friday Night' }).waitFor();
  await page.getByLabel('Current password').fill(PASSWORD);
  await tap(page, 'Delete permanently');
  await page.getByRole('link', { name: 'Run a tournament' }).waitFor();
  await visit(page, `/t/${event.id}`);
  await page.getByText('This tournament has no organizer').waitFor();
  await screenshot(page, 'unattended');
  await page.getByRole('tab', { name: 'Info' }).click();
  await page.getByText('A deleted account').waitFor();
});

test('the Deletion dialog warns the last Admin, and names what would be deleted', async ({
  device,
}) => {
  const server = await TestServer.start();
  const owner = await adminOf(server);
  await TestEvent.create(server, { owner, name: 'Spring Cup', visibility: 'public' });
  for (let week = 1; week <= 7; week++)
    await TestEvent.create(server, { owner, name: `Week ${week}` });
  const page = await device('phone', owner);
  await visit(page, '/account');
  await tap(page, 'Delete account');
  const dialog = page.getByRole('dialog');
  await dialog.getByText('You are the last admin').waitFor();
  await dialog.getByRole('link', { name: 'Week 7' }).waitFor();
  await dialog.getByText('and 2 more').waitFor();
  await check(page, 'deletion');
  await page.context().close();
  await server.stop();
});

test('the first Admin locks, helps with a password and closes sign-up', async ({ device }) => {
  const server = await TestServer.start();
  const [player] = [await Person.withAccount(server), await Person.withAccount(server, 'Other')];
  const admin = await device('laptop', new Person(server));
  await visit(admin, /\/admin\/claim\S+/.exec(server.output)[0]);
  await signUp(admin, 'Ada', 'Create the admin’s account');
  await admin.getByText('Show as a table').click();
  assert.equal(await admin.getByRole('cell').allTextContents(), ['3', '0', '0']);

  await admin.getByLabel('Search by name').fill('play');
  await tap(admin, 'Search');
  await admin.getByRole('link', { name: 'Other' }).waitFor({ state: 'detached' });
  await tap(admin, `Manage ${player.username}`);
  await admin.getByRole('checkbox', { name: /^Locked/ }).check();
  await admin.getByRole('listitem').getByText('Locked').waitFor();
  const phone = await device('phone', player);
  await visit(phone, '/');
  await phone.getByText('An admin has locked your account.').waitFor();
  await visit(phone, '/admin');
  await phone.getByText('This account is locked.').waitFor();

  await admin.getByRole('checkbox', { name: /^Locked/ }).uncheck();
  await tap(admin, 'Create recovery link');
  const link = new URL(await admin.getByRole('textbox', { name: 'Recovery link' }).inputValue());
  await visit(phone, link.pathname + link.search);
  await phone.getByLabel('New password').fill(NEW_PASSWORD);
  await tap(phone, 'Set password and sign in');
  await phone.getByRole('heading', { name: 'My tournaments' }).waitFor();
  assert.is(await signInStatus(server, player.username, NEW_PASSWORD), 201);

  await tap(admin, 'Close');
  await Promise.all([
    admin.waitForResponse('**/settings'),
    admin.getByLabel('Anyone can create an account').uncheck(),
  ]);
  assert.match(
    await new Person(server).get('/sign-up'),
    'This server is not accepting new accounts.',
  );
  await server.stop();
});

test.run();
