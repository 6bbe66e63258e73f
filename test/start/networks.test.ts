import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { suite } from 'uvu';
import * as assert from 'uvu/assert';
import { TestAdapters, WINDOWS } from '../support/adapters.ts';
import { adminOf } from '../support/admin.ts';
import { TestEvent } from '../support/event.ts';
import { Person } from '../support/person.ts';
import { TestServer } from '../support/server.ts';

const test = suite('The address for the phones');
const adapters = new TestAdapters();
let server: TestServer, desk: Person;

test.before(async () => {
  server = await TestServer.start(adapters.set(WINDOWS).env);
  desk = await Person.withAccount(server);
});
test.before.each(() => void adapters.set(WINDOWS));
test.after(() => server.kill());

const urlOf = (address) => `http://${address}:${server.env.PORT}`;
const shown = async () => new URL((await desk.get('/api/me')).publicUrl).hostname;
const choose = (address, headers?, who = desk) =>
  who.request('PUT', '/api/networks', { publicUrl: urlOf(address) }, headers);

const NO_MAC = '00:00:00:00:00:00';
const CABLE = ['10.0.0.7/24'];

/** In each, the last is the one that phones reach. */
const LAPTOPS = [
  WINDOWS,
  {
    'Ethernet 2': WINDOWS['Ethernet 2'],
    'LAN-Verbindung': ['10.8.0.6/24', '00:ff:5c:01:02:03'],
    Ethernet: CABLE,
  },
  {
    'Radmin VPN': ['26.1.2.3/8'],
    Hamachi: ['25.1.2.3/8'],
    Firma: ['10.9.0.2/32'],
    Ethernet: CABLE,
  },
  { Ethernet: CABLE, WLAN: ['192.168.2.104/24'] },
  { 'vEthernet (WSL)': ['172.22.16.1/20', '00:15:5d:01:02:03'], 'vEthernet (Extern)': CABLE },
  // Windows' own hotspot, with no other network.
  { 'Ethernet 2': WINDOWS['Ethernet 2'], 'Local Area Connection* 10': ['192.168.137.1/24'] },
  // A Mac with Parallels and Tailscale, and a Linux with Docker.
  { bridge100: ['10.211.55.2/24'], utun4: ['100.70.1.2/32', NO_MAC], en5: CABLE },
  {
    docker0: ['172.17.0.1/16'],
    lxcbr0: ['10.0.3.1/24'],
    ppp0: ['10.64.0.2/32', NO_MAC],
    enp3s0: CABLE,
  },
  // A campus that hands out public addresses.
  { 'Ethernet 3': WINDOWS['Ethernet 3'], 'Wi-Fi 2': ['203.0.113.9/22'] },
];

test("the real network's comes before those of virtual machines and VPNs", async () => {
  assert.match(server.output, `Phones:        ${urlOf('192.168.178.23')}`);
  for (const laptop of LAPTOPS) {
    adapters.set(laptop);
    assert.is(
      await shown(),
      Object.values(laptop).at(-1)[0].split('/')[0],
      `${Object.keys(laptop)}`,
    );
  }
});

test('only an Account on the laptop itself sees the others and may choose', async () => {
  const from = (address, host) => ({ 'x-forwarded-for': address, 'x-forwarded-host': host });
  const offered = async (headers) =>
    (await desk.request('GET', '/api/networks', undefined, headers)).body;
  const [phone, throughProxy] = [
    from('192.168.178.50', 'localhost'),
    from('127.0.0.1', 'cup.example'),
  ];
  for (const headers of [phone, throughProxy]) {
    assert.equal(await offered(headers), { publicUrl: null, networks: [] });
    assert.is((await choose('10.5.0.2', headers)).status, 404);
  }
  assert.is((await choose('10.5.0.2', {}, new Person(server))).body.code, 'sign-in-needed');
  assert.is((await choose('198.51.100.1')).body.code, 'invalid-input');

  // The desk was opened at an address that works on the laptop alone.
  const { publicUrl, networks } = await offered(from('192.168.56.1', '192.168.56.1'));
  assert.equal([publicUrl, networks.length], [urlOf('192.168.178.23'), 5]);
});

test('a choice outlasts a restart, and holds only while the laptop has that address', async () => {
  assert.is((await choose('10.20.30.40')).status, 200);
  await server.stop();
  await server.start();
  assert.match(server.output, `Phones:        ${urlOf('10.20.30.40')}`);
  assert.is(await shown(), '10.20.30.40');
  adapters.set({ NordLynx: WINDOWS.NordLynx, 'Wi-Fi': ['192.168.0.9/24'] });
  assert.is(await shown(), '192.168.0.9');
});

const ADDRESS = '/api/admin/address';

test('an Admin sets the public address as it is typed, and a bad one names its fault', async () => {
  const admin = await adminOf(server);
  assert.is(await desk.codeOf('PUT', ADDRESS, { publicUrl: 'cup.example' }), 'admins-only');
  assert.is(await desk.codeOf('GET', ADDRESS), 'admins-only');
  for (const [publicUrl, outcome] of [
    ['', 'not-an-address'],
    ['https://cup.example/t/abc', 'not-an-address'],
    ['javascript:alert(1)', 'not-an-address'],
    ['https://ada:secret@cup.example', 'not-an-address'],
    ['http://localhost:3000', 'address-is-local'],
    ['http://10.0.0.7:8080', 'http://10.0.0.7:8080'],
    [' Cup.Example/ ', 'https://cup.example'],
  ]) {
    const { body } = await admin.request('PUT', ADDRESS, { publicUrl });
    assert.is(body.code ?? body.publicUrl, outcome);
  }
  // This proxy passes on no Host, so only the setting says that the page is the server's own.
  const sent = await desk.request('PATCH', '/api/me', {}, { origin: 'https://cup.example' });
  assert.is(sent.status, 204);
  await server.kill();
  await server.start();
  assert.is(await shown(), 'cup.example');
});

test("a key travels only to the server's own addresses, and a sign-in never does", async () => {
  const event = await TestEvent.create(server, { guests: 1, owner: desk });
  const { person: guest } = await event.asGuest('1');
  const moved = async (person, to) =>
    (await person.request('GET', `/t/${event.id}/move?to=${to}`)).headers.get('location');
  const to = 'https://cup.example';
  assert.is(await moved(guest, to), to + (await event.read('/guest-links'))['1']);
  assert.is(await moved(guest, 'https://cup.example.org'), null);
  assert.is(await moved(desk, to), `${to}/sign-in?next=/t/${event.id}`);
  assert.is(await moved(new Person(server), to), `${to}/t/${event.id}?link=unknown`);
});

test("last week's quick tunnel is not shown, until a request comes through it", async () => {
  const host = 'four-odd-words.trycloudflare.com';
  const stored = { url: `https://${host}`, setAt: 0, reachedAt: Date.now() - 7 * 86_400_000 };
  await server.kill();
  writeFileSync(join(server.env.DATA_DIR, 'public-address.json'), JSON.stringify(stored));
  await server.start();
  assert.is.not(await shown(), host);
  await desk.request('GET', '/healthz', undefined, { 'x-forwarded-host': host });
  assert.is(await shown(), host);
});

test.run();
