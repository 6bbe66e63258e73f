// Nothing that a non-Organizer receives may differ with what only Organizers know.
import { once } from 'node:events';
import { decode, encode } from '@colyseus/schema';
import * as assert from 'uvu/assert';
import { WebSocket } from 'ws';
import { TestFeed } from '../support/feed.ts';
import { until } from '../support/socket.ts';
import { stories } from '../support/stories.ts';

const test = stories('What only Organizers know');
const JOIN_ROOM = 10;
const FULL_STATE = 14;
const PATCH = 15;
const FRAME = 17;
/** Asking for the desk or for another player gives no right to their secrets. */
const EVERYTHING = { field: true, desk: true, follow: '2' };
const SET_FIRST_FIELD = 128;
const SETTINGS = { visibility: 'unlisted', guests: 6, fee: { amount: 500, currency: 'EUR' } };

/** A socket with no client library between the test and the bytes. */
async function rawSocket({ person, api }, subscription?) {
  const { processId, roomId, sessionId } = await person.post(`${api}/socket`, { subscription });
  const url = `${person.server.url.replace('http', 'ws')}/${processId}/${roomId}`;
  const socket = new WebSocket(`${url}?sessionId=${sessionId}`);
  const frames: Buffer[] = [];
  socket.on('message', (frame) => {
    if (frame[0] === JOIN_ROOM) socket.send(Buffer.from([JOIN_ROOM]));
    if (!frame.includes('tick')) frames.push(frame);
  });
  await until(() => frames.some(([kind]) => kind === (subscription ? FRAME : FULL_STATE)));
  return { frames, close: () => once((socket.close(), socket), 'close') };
}

/** The version is the first field of the state, and so of every frame. */
function versionBytes(version) {
  const bytes = [SET_FIRST_FIELD];
  encode.number(bytes, version, { offset: bytes.length });
  return Buffer.from(bytes).toString('latin1');
}

/** Gives the sections of a frame, which follow its version. */
function sectionsOf(frame: Buffer) {
  const at = { offset: 2 };
  decode.number(frame, at);
  return frame.toString('latin1', at.offset);
}

/** All that this person can get, without what changes by itself: the version, time and nonces. */
async function everythingFor(event) {
  const { version } = await event.read('/version');
  const { paths } = await event.person.get('/api/openapi.json');
  const reads = Object.keys(paths).filter(
    (path) => paths[path].get && /^\/api\/tournaments\/{id}[^{]*$/.test(path),
  );
  const addresses = [
    ...reads
      .filter((path) => !path.endsWith('/feed'))
      .map((path) => path.replace('{id}', event.id)),
    `${event.api}/parts?${new URLSearchParams(EVERYTHING)}`,
    ...['', '/screen', '/desk', '/judge'].map((page) => `/t/${event.id}${page}`),
    '/api/me/tournaments',
  ];
  const received = {};
  for (const address of addresses) {
    const { text } = await event.person.request('GET', address);
    received[address.replace(event.id, 'ID')] = text
      .replace(/\b(version|now)(\\?"?:)\d+/g, '$1$2')
      .replace(/nonce="[^"]+"/g, '')
      // A page carries the answers it was rendered from, in the order of their arrival.
      .split(/\s*(?=<script)/)
      .sort()
      .join('');
  }

  for (const [channel, subscription] of [['plain socket'], ['socket', EVERYTHING]]) {
    const socket = await rawSocket(event, subscription);
    await socket.close();
    received[channel] = socket.frames
      .filter(([kind]) => kind !== JOIN_ROOM)
      .map((frame) => (frame[0] === FRAME ? sectionsOf(frame) : frame.toString('latin1')))
      .join('')
      .replace(versionBytes(version), '');
  }

  const feed = await TestFeed.open(event, 0);
  await until(() => feed.events.length > 0);
  feed.close();
  received.feed = JSON.stringify(feed.events);
  return received;
}

const differences = (a, b) => Object.keys(a).filter((channel) => a[channel] !== b[channel]);

async function scene({ tournament, account }) {
  const event = await tournament(SETTINGS);
  const player = await event.asNewAccount();
  for (const participant of '123457')
    await event.send({ type: 'setPaid', participants: [participant], paid: true });
  await event.playRound();
  const projector = await event.through((await event.read('/desk')).venuePath);
  const guest = await event.asGuest('1');
  const judge = await account();
  await event.send({ type: 'addJudge', username: judge.username });
  const visitor = await event.withShareLink();
  return { event, others: { player, projector, guest, visitor, judge: event.as(judge) } };
}

const SECRET_CHANGES = {
  'paid flags': [
    { type: 'setPaid', participants: ['6'], paid: true },
    { type: 'setPaid', participants: ['2'], paid: false },
    { type: 'setPaid', participants: ['3'], paid: false },
  ],
  'a preview': [{ type: 'pairRound' }, { type: 'swapInPreview', participants: ['1', '7'] }],
};

test('paid flags and a preview change no page, answer, socket or feed of theirs', async (context) => {
  const { event, others } = await scene(context);
  const everybody = Object.entries({ Owner: event, ...others });
  const look = () => Promise.all(everybody.map(([, seen]) => everythingFor(seen)));

  let before = await look();
  for (const [secret, commands] of Object.entries(SECRET_CHANGES)) {
    for (const command of commands) await event.send(command);
    const after = await look();
    const [owners, ...theirs] = after.map((now, i) => differences(before[i], now));
    assert.equal(theirs, [[], [], [], [], []], secret);
    for (const desk of ['/api/tournaments/ID/desk', '/t/ID/desk', 'socket']) {
      assert.ok(owners.includes(desk), `the Owner finds ${secret} at ${desk}`);
    }
    before = after;
  }

  // The comparison is sharp enough: each channel shows the same Round once it is no secret.
  await event.send({ type: 'startRound' });
  const shown = differences(before[1], await everythingFor(others.player));
  const answers = ['', '/record', '/standings', '/standings.csv'];
  const channels = ['/t/ID', '/t/ID/screen', 'socket', 'feed', '/api/me/tournaments'];
  for (const channel of [...channels, ...answers.map((under) => `/api/tournaments/ID${under}`)]) {
    assert.ok(shown.includes(channel), channel);
  }
});

test('an open socket and an open feed learn no more of them than a version', async (context) => {
  const { event, others } = await scene(context);
  const [socket, feed] = [await rawSocket(others.guest), await TestFeed.open(others.guest)];
  const subscribers = await Promise.all(
    Object.values(others).map((by) => rawSocket(by, EVERYTHING)),
  );
  const commands = Object.values(SECRET_CHANGES).flat();
  for (const { frames } of [socket, ...subscribers]) frames.length = 0;
  const versions = [];
  for (const command of commands) versions.push((await event.send(command)).version);
  const started = await event.send({ type: 'startRound' });
  await until(() => socket.frames.length > commands.length);
  await feed.reaches(started);
  await socket.close();
  feed.close();

  assert.equal(
    socket.frames.map((frame) => frame.toString('latin1')),
    [...versions, started.version].map((one) => String.fromCharCode(PATCH) + versionBytes(one)),
  );
  for (const { frames, close } of subscribers) {
    await until(() => frames.length > commands.length);
    await close();
    const rests = frames.map((frame) => sectionsOf(frame).length);
    assert.ok(Math.max(...rests.slice(0, -1)) === 0 && rests.at(-1) > 50, `bytes: ${rests}`);
  }
  assert.is(feed.events[0].name, 'roundStarted');
});

test("nobody is sent another's key or sign-in", async (context) => {
  const { event, others } = await scene(context);
  const { venuePath } = await event.read('/desk');
  const [own, ...foreign] = Object.values(await event.read('/guest-links'));
  const [venue, ownKey, ...keys] = [venuePath, own, ...foreign].map((path) => path.slice(-20));
  const signIns = [event, others.player].flatMap(({ person }) => [...person.cookies.values()]);
  const found = async (seen, secrets) => {
    const all = Object.values(await everythingFor(seen)).join();
    return secrets.filter((secret) => all.includes(secret));
  };

  const secrets = [venue, ownKey, ...keys, ...signIns];
  // A Guest can ask for their own link, to take it to another address.
  for (const [role, seen] of Object.entries(others))
    assert.equal(await found(seen, secrets), role === 'guest' ? [ownKey] : [], role);
  assert.equal(await found(event, secrets), [venue, ownKey, ...keys], 'the Owner has the keys');
});

test('a penalty reaches Staff and its player; notes, marks and ids reach Staff alone', async (context) => {
  const { event, others } = await scene(context);
  const judge = await context.account('Judge');
  await event.send({ type: 'addJudge', username: judge.username });
  await event.send({ type: 'setIdentity', participant: '1', playerId: 'First id' });
  await event.startRound();
  const { guest, player, projector, visitor } = others;
  const everybody = [event.as(judge), guest, player, projector, visitor];
  const look = () => Promise.all(everybody.map(everythingFor));
  const secret = { participant: '1', infraction: 'Secret infraction', note: 'Secret reason' };
  const forPlayer = [
    { type: 'issuePenalty', ...secret, penalty: 'warning' },
    { type: 'issuePenalty', ...secret, penalty: 'game-loss', nextMatch: true },
    { type: 'amendPenalty', penaltyId: 2, penalty: 'match-loss' },
    { type: 'issuePenalty', ...secret, penalty: 'warning' },
    { type: 'withdrawPenalty', penaltyId: 3 },
  ];
  const forStaff = [
    { type: 'issuePenalty', ...secret, participant: '2', penalty: 'warning' },
    { type: 'addNote', participant: '1', text: 'Secret note' },
    { type: 'addNote', participant: '1', text: 'Secret note' },
    { type: 'removeNote', noteId: 2 },
    { type: 'markTable', round: 2, table: 1, state: 'watching' },
    { type: 'setIdentity', participant: '1', playerId: 'Secret id' },
  ];

  const shownBy = async (commands, before) => {
    for (const command of commands) await event.send(command);
    const after = await look();
    return [after, ...after.map((now, i) => differences(before[i], now))];
  };
  const [between, judges, own, ...theirs] = await shownBy(forPlayer, await look());
  assert.equal(theirs, [[], [], []]);
  for (const channel of ['socket', '/api/tournaments/ID', '/api/tournaments/ID/penalties'])
    assert.ok(judges.includes(channel) && own.includes(channel), channel);

  const [, staffs, ...rest] = await shownBy(forStaff, between);
  assert.equal(rest, [[], [], [], []]);
  for (const channel of ['socket', '/api/tournaments/ID/players.csv'])
    assert.ok(staffs.includes(channel), channel);
});

test.run();
