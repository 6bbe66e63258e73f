import * as assert from 'uvu/assert';
import { TestAdapters, WINDOWS } from '../support/adapters.ts';
import { browserStories, screenshot, visit } from '../support/browser.ts';
import { TestEvent } from '../support/event.ts';
import { TestServer } from '../support/server.ts';
import { until } from '../support/socket.ts';

const test = browserStories('a laptop in several networks');

const codeOf = (page, name) => page.getByRole('img', { name }).getAttribute('data-text');

test("the desk chooses the phones' network, and the open wall follows", async ({ device }) => {
  const adapters = new TestAdapters().set(WINDOWS);
  const server = await TestServer.start(adapters.env);
  const event = await TestEvent.create(server, { guests: 4, visibility: 'unlisted' });
  const [desk, wall] = [await device('laptop', event.person), await device('projector')];
  await visit(wall, server.url + (await event.read('/desk')).venuePath);
  await visit(desk, `/t/${event.id}/desk`);
  await desk.getByRole('tab', { name: 'Links' }).click();

  const network = desk.getByLabel('Network for the phones');
  const link = desk.getByRole('textbox', { name: 'Link for players' });
  async function bothShow(address) {
    await until(async () => new URL(await link.inputValue()).hostname === address);
    await until(
      async () => (await codeOf(wall, 'QR')) === (await codeOf(desk, 'Link for players')),
    );
  }
  await bothShow('192.168.178.23');
  await network.selectOption({ label: 'Ethernet 3 · 10.20.30.40' });
  await bothShow('10.20.30.40');
  await screenshot(desk, 'desk-networks');

  await desk.context().setOffline(true);
  await network.selectOption({ label: 'NordLynx · 10.5.0.2' });
  await until(async () => (await network.inputValue()).includes('10.20.30.40'));
  await desk.context().setOffline(false);

  adapters.set({ 'Wi-Fi': ['172.20.10.2/28'] });
  await bothShow('172.20.10.2');
  assert.is(await network.count(), 0, 'with one network there is nothing to choose');
  await server.kill();
});

test.run();
