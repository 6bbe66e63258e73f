import * as assert from 'uvu/assert';
import { TestAdapters } from '../support/adapters.ts';
import { adminOf } from '../support/admin.ts';
import { browserStories, screenshot, STILL, venueUrl, visit } from '../support/browser.ts';
import { TestEvent } from '../support/event.ts';
import { TestServer } from '../support/server.ts';
import { until } from '../support/socket.ts';
import { startTunnel } from '../support/tunnel.ts';

const test = browserStories('a laptop behind a tunnel');

test('the address is set while it runs, and a Guest goes on by either', async ({ device }) => {
  const adapters = new TestAdapters().set({ 'Wi-Fi': ['tablecall.test/24'] });
  const server = await TestServer.start(adapters.env);
  const [tunnel, admin] = [await startTunnel(server), await adminOf(server)];
  try {
    const event = await TestEvent.create(server, { visibility: 'unlisted', signUp: true });
    const [{ sharePath }, { venuePath }] = [await event.viewer(), await event.read('/desk')];
    const options = { ...STILL, ignoreHTTPSErrors: true, serviceWorkers: 'block' };
    const [laptop, phone] = [await device('laptop', admin), await device('phone', null, options)];
    const isAda = () => phone.getByText('Playing as Ada').waitFor();

    await visit(phone, venueUrl(server) + sharePath);
    await phone.getByLabel('Your name').fill('Ada');
    await phone.keyboard.press('Enter');
    await isAda();

    await visit(laptop, '/admin');
    await laptop.getByLabel('Address of your tunnel').fill(`|  ${tunnel.url}     |`);
    await laptop.getByRole('button', { name: 'Use this address' }).click();
    await laptop.getByText('Nobody has used this address yet').waitFor();

    // Ada scans the wall again, and the new address does not know her.
    const wall = await device('projector');
    await visit(wall, venueUrl(server) + venuePath);
    const code = () => wall.getByRole('img', { name: 'QR' }).last().getAttribute('data-text');
    await until(async () => (await code()).startsWith(tunnel.url));
    await visit(phone, await code());
    await phone.getByRole('link', { name: 'Already joined on the venue’s Wi-Fi?' }).click();
    await isAda();
    await phone.waitForSelector('[data-connection=live]', { state: 'attached' });
    assert.is(phone.url(), `${tunnel.url}/t/${event.id}`);
    assert.ok((await phone.context().cookies(tunnel.url)).every(({ secure }) => secure));
    await laptop.getByText('Last used on').waitFor();
    await screenshot(laptop, 'admin-address');

    // The internet goes, and so does what the phone had kept at the Wi-Fi's address.
    await phone.getByRole('link', { name: 'Switch to the venue’s Wi-Fi' }).waitFor();
    await phone.context().clearCookies({ domain: 'tablecall.test' });
    tunnel.close();
    await phone.getByText('Can’t reach the internet address').waitFor();
    await screenshot(phone, 'phone-other-address');
    await phone.getByRole('link', { name: 'Switch to the venue’s Wi-Fi' }).click();
    await phone.waitForURL(`${venueUrl(server)}/t/${event.id}`);
    await isAda();
  } finally {
    tunnel.close();
    await server.kill();
  }
});

test.run();
