import { createECDH, randomBytes, randomUUID } from 'node:crypto';
import * as assert from 'uvu/assert';
import { browserStories, screenshot, venueUrl, visit } from '../support/browser.ts';
import { PASSWORD, Person } from '../support/person.ts';
import { TestServer } from '../support/server.ts';
import { until } from '../support/socket.ts';
import { tap } from './desk-support.ts';

const test = browserStories('the installed app and its pushes', { whole: true });

/** An Account may download its data only 60 times an hour, so this must not be polled. */
const languagesOf = async (person) =>
  (await person.get('/api/me/data')).pushDevices.map(({ language }) => language).join();

/**
 * A phone whose browser makes up its subscription instead of asking a push service. No Round starts
 * for its Account, so the server never sends to the address.
 */
async function phoneOf(device, person) {
  const phone = await device('phone', person, { permissions: ['notifications'] });
  const made = JSON.stringify({
    endpoint: `https://push.invalid/${randomUUID()}`,
    keys: {
      p256dh: createECDH('prime256v1').generateKeys('base64url'),
      auth: randomBytes(16).toString('base64url'),
    },
  });
  await phone.addInitScript(`{
    const made = { ...${made}, toJSON: () => (${made}), unsubscribe: async () => delete localStorage.made };
    PushManager.prototype.subscribe = async () => ((localStorage.made = 1), made);
    PushManager.prototype.getSubscription = async () => (localStorage.made ? made : null);
  }`);
  return phone;
}

async function workerOf(page) {
  await page.evaluate('navigator.serviceWorker.ready.then(() => {})');
  return until(() => page.context().serviceWorkers()[0]);
}

test('a subscription follows the language and the sign-in', async ({ tournament, device }) => {
  const { id, person } = await (await tournament()).asNewAccount();
  const phone = await phoneOf(device, person);
  await visit(phone, `/t/${id}`);
  await tap(phone, 'Notify me');
  await phone.getByText('Notifications are on for this device.').waitFor();
  assert.is(await languagesOf(person), 'en');
  await Promise.all([
    phone.waitForResponse('**/api/me/push-subscription'),
    phone.getByLabel('Language').selectOption('de'),
  ]);
  assert.is(await languagesOf(person), 'de');

  await person.post('/api/sign-ins', { username: person.username, password: PASSWORD });
  await tap(phone, person.username);
  await tap(phone, 'Ausloggen');
  await phone.getByRole('link', { name: 'Turnier veranstalten' }).waitFor();
  assert.is(await languagesOf(person), '');
  await visit(phone, '/account');
  await phone.getByLabel('Benutzername').fill(person.username);
  await phone.getByLabel('Passwort').fill(PASSWORD);
  await tap(phone, 'Einloggen');
  await phone.getByText('Dieses Gerät bekommt Benachrichtigungen.').waitFor();
  assert.is(await languagesOf(person), 'de');

  await tap(phone, 'Auf diesem Gerät ausschalten');
  await phone.getByText('noch keine Benachrichtigungen').waitFor();
  assert.is(await languagesOf(person), '');
  await phone.getByLabel('Benachrichtigungen zu Turnieren senden').uncheck();
  await until(async () => !(await person.get('/api/me')).account.wantsPushes);
});

test('a Guest is offered pushes on the waiting list alone', async ({ tournament, device }) => {
  const open = { visibility: 'public', signUp: true, limit: 2, waitingList: true, guests: 1 };
  const event = await tournament(open);
  const [player, waiter] = [new Person(event.person.server), new Person(event.person.server)];
  const phones = [];
  for (const guest of [player, waiter]) {
    await event.as(guest).send({ type: 'joinAsGuest', name: 'Sam' });
    phones.push(await phoneOf(device, guest));
    await visit(phones.at(-1), `/t/${event.id}`);
  }
  await tap(phones[1], 'Notify me');
  await phones[1].getByText('Notifications are on for this device.').waitFor();
  assert.is(await phones[0].getByRole('button', { name: 'Notify me' }).count(), 0);

  // The pushes go on once the Guest is in, so their switch must stay.
  await event.send({ type: 'removeParticipant', participant: '1' });
  await until(async () => (await event.as(waiter).read()).viewer.participant);
  await visit(phones[1], `/t/${event.id}`);
  await phones[1].getByText('Notifications are on for this device.').waitFor();
  await screenshot(phones[1], 'guest-pushes');
  await tap(phones[1], 'Turn off for this device');
  await phones[1].getByRole('button', { name: 'Notify me' }).waitFor();
  assert.not(await phones[1].evaluate('localStorage.made'));
});

test('an event entered afterwards offers neither pushes nor a report', async ({
  tournament,
  account,
  device,
}) => {
  const person = await account();
  const phone = await phoneOf(device, person);
  for (const mode of ['live', 'afterwards']) {
    const event = await tournament({ mode, guests: 1 });
    await event.send({ type: 'addAccounts', usernames: [person.username] });
    await event.startRound();
    await visit(phone, `/t/${event.id}`);
    await phone.waitForLoadState('networkidle');
    const prompts = phone.getByRole('button', { name: /Notify me|Report result/ });
    if (mode === 'live') await prompts.nth(1).waitFor();
    assert.is(await prompts.count(), mode === 'live' ? 2 : 0, mode);
  }
});

test('pushes are offered, and declined, where storage is blocked', async (context) => {
  const { id, person } = await (await context.tournament()).asNewAccount();
  const phone = await phoneOf(context.device, person);
  await phone.addInitScript(
    "Object.defineProperty(window, 'localStorage', { get() { throw new Error('Blocked'); } })",
  );
  await visit(phone, `/t/${id}`);
  const offer = phone.getByRole('region', { name: 'Notifications' });
  await offer.getByRole('button').last().click();
  await offer.waitFor({ state: 'detached' });
});

test('the app says when HTTPS is missing, or iOS needs installing first', async ({
  account,
  device,
  server,
}) => {
  const person = await account();
  const baseURL = venueUrl(server);
  const atVenue = await device('phone', person, { baseURL });
  await visit(atVenue, '/account');
  await atVenue.getByText('Notifications need HTTPS').waitFor();

  const iPhone = await device('phone', person);
  await iPhone.addInitScript('delete window.PushManager; navigator.standalone = false');
  await visit(iPhone, '/account');
  await iPhone.getByText('Add to Home Screen').waitFor();
});

test('a newer push replaces the older, and a tap leads to its page', async ({ device, server }) => {
  const phone = await device('phone', undefined, { permissions: ['notifications'] });
  await visit(phone, '/tournaments');
  const worker = await workerOf(phone);
  const devTools = await phone.context().newCDPSession(phone);
  let registrationId;
  devTools.on('ServiceWorker.workerRegistrationUpdated', ({ registrations }) => {
    registrationId ??= registrations[0]?.registrationId;
  });
  await devTools.send('ServiceWorker.enable');
  await until(() => registrationId);

  // Listing notifications while one is being shown makes Chromium forget it, so wait for the call.
  await worker.evaluate(`{
    const show = registration.showNotification.bind(registration);
    registration.showNotification = (title, options) => show(title, options).then(() => (self.last = title));
  }`);
  const shown = () =>
    worker.evaluate(`registration.getNotifications().then((all) =>
      all.map(({ title, body, renotify }) => ({ title, body, renotify })))`);
  async function push(title, path) {
    const data = JSON.stringify({ title, body: 'Seat 1', path, tag: 'cup' });
    await devTools.send('ServiceWorker.deliverPushMessage', {
      origin: server.url,
      registrationId,
      data,
    });
    await until(async () => (await worker.evaluate('self.last')) === title);
  }
  // Only a real tap may focus or open a window, so the calls are recorded instead.
  const tapped = () =>
    worker.evaluate(`new Promise(async (resolve) => {
      WindowClient.prototype.focus = function () { resolve('focus ' + this.url) };
      clients.openWindow = (path) => resolve('open ' + path);
      const [notification] = await registration.getNotifications();
      const event = new NotificationEvent('notificationclick', { notification });
      dispatchEvent(Object.assign(event, { waitUntil() {} }));
    })`);

  await push('Round 1: table 3', '/t/abc');
  await push('Round 2: table 5', '/t/abc');
  assert.equal(await shown(), [{ title: 'Round 2: table 5', body: 'Seat 1', renotify: true }]);
  assert.is(await tapped(), 'open /t/abc');
  await push('Round 3: table 1', '/tournaments');
  assert.is(await tapped(), `focus ${server.url}/tournaments`);
});

test('a subscription that the browser replaces reaches the server with no page open', async ({
  account,
  device,
}) => {
  const person = await account();
  const phone = await phoneOf(device, person);
  await visit(phone, '/account');
  await phone.getByLabel('Language').selectOption('de');
  await tap(phone, 'Auf diesem Gerät einschalten');
  await phone.getByText('Dieses Gerät bekommt Benachrichtigungen.').waitFor();
  assert.is(await languagesOf(person), 'de');
  const old = await phone.evaluate(
    'PushManager.prototype.getSubscription().then((one) => one.toJSON())',
  );
  const worker = await workerOf(phone);
  await phone.goto('about:blank');

  const devicesAfterChange = async (host, oldSubscription) => {
    const made = JSON.stringify({ ...old, endpoint: `https://${host}/1` });
    await worker.evaluate(`new Promise((waitUntil) => {
      PushManager.prototype.subscribe = async () => ({ toJSON: () => (${made}) });
      const details = { oldSubscription: ${JSON.stringify(oldSubscription)}, waitUntil };
      dispatchEvent(Object.assign(new Event('pushsubscriptionchange'), details));
      waitUntil();
    })`);
    const { pushDevices } = await person.get('/api/me/data');
    return pushDevices.map(({ service, language }) => `${service} ${language}`).sort();
  };
  assert.equal(await devicesAfterChange('second.invalid', old), ['second.invalid de']);
  // Firefox before 137 does not say which one has ended.
  assert.equal(await devicesAfterChange('third.invalid'), [
    'second.invalid de',
    'third.invalid de',
  ]);
});

test('the worker leaves /api alone, keeps no page, and bridges an outage', async ({ device }) => {
  const server = await TestServer.start();
  const phone = await device('phone', await Person.withAccount(server));
  await visit(phone, '/');
  await workerOf(phone);
  assert.ok((await phone.goto('/account')).fromServiceWorker());
  assert.not((await phone.goto('/api/me')).fromServiceWorker());
  const stored = await phone.evaluate(`caches.keys().then((names) => Promise.all(names.map(
    async (name) => (await (await caches.open(name)).keys()).map(({ url }) => url))))`);
  assert.equal(stored.flat(), [`${server.url}/offline.html`]);

  await server.stop();
  await phone.goto('/account');
  await phone.getByRole('heading', { name: 'Offline' }).waitFor();
  await server.start();
  await phone.getByRole('heading', { name: 'Account settings' }).waitFor();
  await phone.waitForSelector('[data-hydrated=true]');
  await server.stop();
});

test('Chromium finds the app installable', async ({ device }) => {
  const phone = await device('phone');
  await visit(phone, '/');
  const devTools = await phone.context().newCDPSession(phone);
  assert.equal((await devTools.send('Page.getAppManifest')).errors, []);
  const { installabilityErrors } = await devTools.send('Page.getInstallabilityErrors');
  const reasons = installabilityErrors.map(({ errorId }) => errorId);
  // Each test's browser is a private window.
  assert.equal(
    reasons.filter((reason) => reason !== 'in-incognito'),
    [],
  );
});

test.run();
