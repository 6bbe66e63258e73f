import * as assert from 'uvu/assert';
import { setLocked } from '../support/admin.ts';
import { PASSWORD, Person } from '../support/person.ts';
import { Device, SUBSCRIPTION } from './support/device.ts';
import { pushStories } from './support/stories.ts';

const test = pushStories('Who gets which push');

async function signedInAgain({ server, username }) {
  const person = new Person(server);
  await person.post('/api/sign-ins', { username, password: PASSWORD });
  return person;
}

test('whoever moves up from the waiting list is told, and those behind are not', async (context) => {
  const full = { visibility: 'public', signUp: true, limit: 2, waitingList: true, guests: 2 };
  const event = await context.tournament(full);
  const devices = [];
  for (const name of ['First', 'Second']) {
    const person = await context.account(name);
    devices.push(await Device.of(person));
    await event.as(person).send({ type: 'signUp' });
  }
  await event.send({ type: 'removeParticipant', participant: '1' });
  await context.drained();
  assert.equal(
    devices.map(({ titles }) => titles),
    [['You are in'], []],
  );
});

test('a Guest who moves up is told too, and of their table until their link is replaced', async (context) => {
  const full = { visibility: 'public', signUp: true, limit: 2, waitingList: true, guests: 2 };
  const event = await context.tournament(full);
  const [guests, devices] = [[], []];
  for (const name of ['First', 'Second', 'Third', 'Fourth']) {
    const guest = event.as(new Person(context.server));
    await guest.send({ type: 'joinAsGuest', name });
    guests.push(guest);
    devices.push(await Device.of(guest.person));
  }
  await guests[2].person.ok('DELETE', SUBSCRIPTION, { endpoint: devices[2].endpoint });
  await event.send({ type: 'updateSettings', settings: { limit: 5 } });
  await context.drained();
  await event.send({ type: 'replaceGuestLink', participant: '4' });
  await event.startRound(
    [
      ['3', '4'],
      ['1', '2'],
    ],
    ['5'],
  );
  await context.drained();
  assert.equal(
    devices.map(({ titles }) => titles),
    [['You are in', 'Round 1: table 1'], ['You are in'], [], []],
  );
});

test('a start names table and Seat, or the Bye; a preview sends nothing', async (context) => {
  const event = await context.tournament({ guests: ['Ann', 'Ben', 'Cat'] });
  const [seated, resting] = [await context.player(event), await context.player(event)];
  const desk = await Device.of(event.person);
  await event.send({ type: 'pairRound' });
  await context.drained();
  assert.equal([seated.device.pushes, resting.device.pushes], [[], []]);

  await event.startRound(
    [
      ['1', '2'],
      ['3', '4'],
    ],
    ['5'],
  );
  await context.drained();
  const about = { path: `/t/${event.id}`, tag: `${event.id}-round` };
  assert.equal(seated.device.pushes, [
    { title: 'Round 1: table 2', body: 'Seat 2, vs Cat · Friday Night', ...about },
  ]);
  assert.equal([resting.device.titles, desk.pushes], [['Round 1: you have a bye'], []]);
});

test('a drafter hears of their Seat when it is posted, and again if it changes', async (context) => {
  const phases = [{ system: 'swiss', pools: 'draft' }];
  const event = await context.tournament({ guests: 4, phases });
  const [moved, staying] = [await context.player(event), await context.player(event)];
  await event.send({ type: 'pairRound' });
  const [pod] = (await event.preview()).opening.pools;
  const titleAt = (id) => `Draft: pod 1, seat ${pod.indexOf(id) + 1}`;
  await event.send({ type: 'postPools' });
  await context.drained();
  await event.send({ type: 'swapInPools', participants: ['5', '1'] });
  await context.drained();
  assert.equal(moved.device.titles, [titleAt('5'), titleAt('1')]);
  assert.equal(staying.device.titles, [titleAt('6')]);
});

test('each device hears in its own language', async ({ tournament, player }) => {
  const guests = ['Ann', 'Ben', 'Cat'];
  const event = await tournament({ ruleset: 'topdeck', tableSize: 4, guests });
  const { person, device: english } = await player(event);
  const german = await (await Device.of(person, 'en')).subscribe(person, 'de');
  await event.startRound([['1', '2', '4', '3']]);

  assert.is((await english.gets()).body, 'Seat 3, vs Ann, Ben, and Cat · Friday Night');
  const { title, body } = await german.gets();
  assert.equal(
    [title, body],
    ['Runde 1: Tisch 1', 'Platz 3, gegen Ann, Ben und Cat · Friday Night'],
  );
});

test('the Top cut tells those who made it, once it starts', async (context) => {
  const event = await context.tournament({ guests: 6, swissRounds: 1, cutSize: 4 });
  const [winner, loser] = [await context.player(event), await context.player(event)];
  await event.startRound([
    ['1', '2'],
    ['3', '4'],
    ['5', '6'],
    ['7', '8'],
  ]);
  await context.drained();
  await event.endRound();
  await event.send({ type: 'pairRound' });
  await context.drained();
  assert.is(winner.device.pushes.length, 1);

  const { matches } = await event.startRound();
  await context.drained();
  const { table } = matches.find(({ seats }) => seats.includes('7'));
  const { rank } = await event.standingOf('7');
  const news = winner.device.pushes.slice(1).toSorted((a, b) => a.title.localeCompare(b.title));
  assert.equal(
    [news.length, news[0].title, news[1].title, news[1].body],
    [2, `Round 2: table ${table}`, 'You made the top cut', `You are seed ${rank} · Friday Night`],
  );
  assert.is(loser.device.pushes.length, 1);
});

test('a dispute reaches the rest of the Match and the Organizers, once', async (context) => {
  const event = await context.tournament({ ruleset: 'topdeck', tableSize: 3, guests: 2 });
  const players = [];
  for (let i = 0; i < 4; i++) players.push(await context.player(event));
  const [elsewhere, reporter, disputer, third] = players;
  const helper = await context.account();
  await event.send({ type: 'addCoOrganizer', username: helper.username });
  const desks = [await Device.of(event.person), await Device.of(helper)];
  await event.startRound([
    ['1', '2', '3'],
    ['4', '5', '6'],
  ]);

  await reporter.send({ type: 'reportResult', round: 1, wins: [1, 0, 0] });
  await disputer.send({ type: 'disputeResult', round: 1 });
  await context.drained();
  await disputer.send({ type: 'reportResult', round: 1, wins: [0, 1, 0] });
  await context.drained();

  const paths = ({ pushes }) =>
    pushes.filter(({ title }) => title === 'Table 2: result disputed').map(({ path }) => path);
  const [page, desk] = [[`/t/${event.id}`], [`/t/${event.id}/desk`]];
  assert.equal(
    [reporter, third, disputer, elsewhere].map(({ device }) => paths(device)),
    [page, page, [], []],
  );
  assert.equal(desks.map(paths), [desk, desk]);
});

test('two Organizers who start at once send one push', async (context) => {
  const event = await context.tournament({ guests: 1 });
  const { person, device } = await context.player(event);
  await event.send({ type: 'addCoOrganizer', username: person.username });
  for (const type of ['pairRound', 'startRound']) {
    await Promise.all([event, event.as(person)].map((desk) => desk.attempt({ type })));
  }
  await context.drained();
  assert.equal(device.titles, ['Round 1: table 1']);
});

const SILENCERS = {
  'turned pushes off': ({ person }) => person.ok('PATCH', '/api/me', { wantsPushes: false }),
  'is locked': ({ person }) => setLocked(person),
  'signed out': ({ person }) => person.ok('DELETE', '/api/sign-ins/current'),
  unsubscribed: ({ person, device }) =>
    person.ok('DELETE', SUBSCRIPTION, { endpoint: device.endpoint }),
  'deleted their Account': ({ person }) => person.post('/api/me/deletion', { password: PASSWORD }),
  'passed the device on': async ({ person, device }) =>
    device.subscribe(await Person.withAccount(person.server)),
};

test('whoever has stopped listening gets nothing, not even a push that waited', async (context) => {
  const event = await context.tournament({ swissRounds: 2 });
  const listener = await context.player(event);
  const players = {};
  for (const reason of Object.keys(SILENCERS)) players[reason] = await context.player(event);
  // Each first try fails only once the reason holds, and the listener's fails last.
  for (const [reason, player] of Object.entries(players)) {
    player.device.answer = async () => {
      await SILENCERS[reason](player);
      player.silenced();
      return { retryAfterSeconds: 0 };
    };
  }
  const silence = Object.values(players).map(
    (player) => new Promise((resolve) => (player.silenced = resolve)),
  );
  listener.device.answer = async () => {
    await Promise.all(silence);
    return listener.device.pushes.length === 1 ? { retryAfterSeconds: 2 } : 'sent';
  };

  await event.startRound();
  await listener.device.gets(2);
  await event.endRound();
  await event.startRound();
  await listener.device.gets(3);
  await context.drained();
  for (const [reason, { device }] of Object.entries(players)) {
    assert.is(device.pushes.length, 1, reason);
  }
});

test("signing out, or somebody else's request, leaves my other device subscribed", async (context) => {
  const event = await context.tournament({ guests: 1 });
  const { person, device } = await context.player(event);
  await (await signedInAgain(person)).ok('DELETE', '/api/sign-ins/current');
  await event.person.ok('DELETE', SUBSCRIPTION, { endpoint: device.endpoint });
  for (const wantsPushes of [false, true]) await person.ok('PATCH', '/api/me', { wantsPushes });
  await event.startRound();
  assert.is((await device.gets()).title, 'Round 1: table 1');
});

test('an event entered afterwards, or a Round from paper, sends nothing', async (context) => {
  const past = await context.tournament({ guests: 1, mode: 'afterwards' });
  const live = await context.tournament({ guests: 1 });
  const [one, other] = [await context.player(past), await context.player(live)];
  await past.startRound();
  await live.send({ type: 'enterRound', matches: [{ seats: ['1', '2'], wins: [2, 0] }], byes: [] });
  await context.drained();
  assert.equal([one.device.pushes, other.device.pushes], [[], []]);
});

test('a subscription needs an Account, real keys and a public HTTPS address', async (context) => {
  // In no Tournament, so nothing is ever sent to what it subscribes.
  const person = await context.account();
  const { endpoint, keys } = new Device();
  const put = async (who, fields) =>
    (await who.request('PUT', SUBSCRIPTION, { endpoint, keys, language: 'en', ...fields })).body;

  assert.is((await put(new Person(context.server), {})).code, 'sign-in-needed');
  const p256dh = Buffer.alloc(65, 4).toString('base64url');
  assert.is((await put(person, { keys: { ...keys, p256dh } })).details.field, 'keys.p256dh');
  for (const endpoint of [
    'http://push.example/a',
    'https://name:word@push.example/a',
    'https://localhost/a',
    'https://localhost./a',
    'https://127.0.0.1/a',
    'https://2130706433/a',
    'https://[::1]/a',
    'https://192.168.1.1/a',
    'https://printer.local/a',
    'https://shop.internal/a',
    'push.example',
  ]) {
    assert.is((await put(person, { endpoint }))?.details.field, 'endpoint', endpoint);
  }
});

test('a repair of the running Round tells only those it moves', async (context) => {
  const event = await context.tournament({ guests: 4 });
  const [moved, staying] = [await context.player(event), await context.player(event)];
  await event.startRound([
    ['5', '1'],
    ['2', '3'],
    ['4', '6'],
  ]);
  await context.drained();
  await event.send({ type: 'dropParticipant', participant: '1' });
  await event.send({ type: 'dropParticipant', participant: '2' });
  await event.send({ type: 'proposeRepair', round: 1, tables: [1, 2] });
  await event.send({ type: 'applyRepair' });
  await context.drained();

  assert.equal([moved.device.pushes.length, staying.device.pushes.length], [2, 1]);
  assert.match(moved.device.pushes[1].body, 'vs P3');
});

test.run();
