import * as assert from 'uvu/assert';
import { HALL } from '../../server/protocol/parts.ts';
import { until } from '../support/socket.ts';
import { stories } from '../support/stories.ts';

const test = stories('A hall');

const bytesOf = (frames) => frames.reduce((sum, { length }) => sum + length, 0);
const textOf = ({ frames }) => Buffer.concat(frames).toString('latin1');
const namesOf = ({ parts }) => Object.keys(parts).sort().join(' ');

/** Frames come in order, so whatever else was sent has come before this announcement. */
async function settle(event, ...sockets) {
  const { version } = await event.send({ type: 'announce', text: `${Math.random()}` });
  await Promise.all(sockets.map((socket) => socket.reaches(version)));
}

async function seated({ tournament, socket }, settings = {}) {
  const event = await tournament({ guests: HALL, judgeCalls: true, ...settings });
  await event.playRound();
  const { matches } = await event.startRound();
  const guest = await event.asGuest(matches[7].seats[0]);
  return { event, matches, guest, phone: await socket(guest, {}) };
}

test('a phone at its table gets its own Result, and no frame for any other', async (context) => {
  const { event, matches, phone } = await seated(context);
  assert.is(namesOf(phone), 'event overview own player');
  assert.equal([phone.view.rounds[1].matches, phone.view.participants.length], [[matches[7]], 3]);
  const { rank, points } = (await event.read('/standings')).find(
    ({ id }) => id === phone.parts.player.id,
  );
  const { standing } = phone.parts.player;
  assert.equal([standing.rank, standing.points, standing.among], [rank, points, HALL]);

  phone.frames.length = 0;
  for (const table of [1, 2, 8, 9])
    await event.send({ type: 'setResult', round: 2, table, wins: [2, 1] });
  await settle(event, phone);
  assert.is(phone.frames.length, 2);
  assert.equal(phone.view.rounds[1].matches[0].wins, [2, 1]);
});

test('what a phone is sent does not grow with the field', async (context) => {
  const sizes = [];
  for (const guests of [HALL, 10 * HALL]) {
    const { event, phone } = await seated(context, { guests });
    await event.endRound();
    await phone.reaches((await event.read('/version')).version);
    await event.startRound();
    await settle(event, phone);
    sizes.push(bytesOf(phone.frames));
  }
  assert.ok(sizes[1] < 1_500 && sizes[1] < sizes[0] + 60, `bytes: ${sizes}`);
});

test('a call for a Judge goes to the tables in the queue', async (context) => {
  const { event, matches, guest, phone } = await seated(context);
  const bystander = await context.socket(await event.asGuest(matches[0].seats[0]), {});
  await (await event.asGuest(matches[3].seats[0])).send({ type: 'callJudge', round: 2 });
  await phone.reaches((await guest.send({ type: 'callJudge', round: 2 })).version);
  assert.is(phone.parts.player.callPlace, 2);
  await phone.reaches((await event.send({ type: 'closeJudgeCall', round: 2, table: 4 })).version);
  assert.is(phone.parts.player.callPlace, 1);
  await settle(event, bystander);
  assert.is(bystander.frames.length, 2);
});

test('the field comes while it is asked for, and what a phone holds comes once', async (context) => {
  const { event, phone } = await seated(context);
  await phone.subscribe({ field: true });
  await phone.assertInStep(event);
  const [first, held] = [
    phone.frames.at(-1),
    [phone.parts.list, phone.parts.round1, phone.parts.round2],
  ];
  await phone.subscribe({});
  assert.is(namesOf(phone), 'event overview own player');

  for (const part of held) phone.reader.held.set(part.tag, part);
  await phone.subscribe({ field: true, holds: held.map(({ tag }) => tag) });
  assert.ok(phone.frames.at(-1).length < first.length / 10);
  await phone.assertInStep(event);
  for (const command of [
    { type: 'setResult', round: 2, table: 1, wins: [2, 0] },
    { type: 'setResult', round: 2, table: 2, wins: [2, 0] },
    { type: 'setResult', round: 1, table: 1, wins: [1, 1] },
    { type: 'addGuests', names: ['Late'] },
    { type: 'takeBackRound', results: 2 },
  ]) {
    await event.send(command);
    await phone.assertInStep(event);
  }
});

test('a phone has the field until the event becomes a hall', async ({ tournament, socket }) => {
  const event = await tournament({ guests: HALL - 1 });
  const phone = await socket(await event.asGuest('1'), {});
  await phone.assertInStep(event);
  await phone.reaches((await event.send({ type: 'addGuests', names: ['One more'] })).version);
  assert.equal([namesOf(phone), phone.parts.overview.size], ['event overview own player', HALL]);
  await event.send({ type: 'removeParticipant', participant: '2' });
  await phone.assertInStep(event);
});

test('whoever follows a player gets their table, and nothing that is theirs alone', async (context) => {
  const { event, matches, phone } = await seated(context, { visibility: 'unlisted' });
  const follow = phone.parts.player.id;
  const friend = await context.socket(await event.withShareLink(), { follow, desk: true });
  assert.is(namesOf(friend), 'event overview player');
  assert.equal(friend.parts.player, phone.parts.player);
  const rival = await context.socket(await event.asGuest(matches[0].seats[0]), { follow });
  assert.is(rival.parts.player.id, matches[0].seats[0]);

  await event.send({ type: 'registerDeck', participant: follow, list: '60 Forest' });
  await settle(event, phone, friend, rival);
  assert.equal([phone.parts.own.deck, rival.parts.own.deck], [{ shared: false }, null]);
  assert.equal([friend.frames.length, rival.frames.length], [2, 2]);
  const told = ({ messages }) => messages.some(({ type }) => type === 'decks');
  assert.equal([phone, friend, rival].map(told), [true, false, false]);
});

test('a follower is let go of a player who is removed', async ({ tournament, socket }) => {
  const event = await tournament({ visibility: 'unlisted', guests: 3 });
  const friend = await socket(await event.withShareLink(), { follow: '2' });
  await friend.reaches((await event.send({ type: 'removeParticipant', participant: '2' })).version);
  assert.is(friend.parts.player, undefined);
});

test('a name that is taken off the list reaches nobody who comes later', async (context) => {
  const event = await context.tournament({ guests: ['Ann', 'Removed', 'Mistyped'] });
  await context.socket(event);
  await event.send({ type: 'removeParticipant', participant: '2' });
  assert.not.match(textOf(await context.socket(event)), 'Removed');
  await event.send({ type: 'editParticipant', participant: '3', name: 'Cat' });
  assert.not.match(textOf(await context.socket(event)), 'Mistyped');
});

test('the desk and the view change in one frame, and go with the right', async (context) => {
  const event = await context.tournament({ guests: 4, visibility: 'public' });
  const helper = await context.account();
  const { username } = helper;
  const screen = await context.socket(event.as(helper));
  const after = async (command) => {
    await screen.reaches((await event.send(command)).version);
    return ['staff', 'desk'].filter((name) => screen.parts[name]);
  };
  assert.equal(await after({ type: 'addJudge', username }), ['staff']);
  assert.equal(await after({ type: 'removeJudge', username }), []);
  assert.equal(await after({ type: 'addCoOrganizer', username }), ['staff', 'desk']);
  await after({ type: 'pairRound' });
  screen.frames.length = 0;
  await after({ type: 'startRound' });
  assert.equal(
    [screen.frames.length, screen.view.rounds.length, screen.parts.desk.preview],
    [1, 1, null],
  );

  screen.frames.length = 0;
  assert.equal(await after({ type: 'removeCoOrganizer', username }), []);
  assert.not.match(textOf(screen), 'coOrganizers', 'not even that change of the desk is sent');
});

test('a Judge who plays is not told which tables are picked for a deck check', async (context) => {
  const event = await context.tournament({ guests: 3, visibility: 'public' });
  const [neutral, playing] = [event.as(await context.account()), event.as(await context.account())];
  for (const { person } of [neutral, playing])
    await event.send({ type: 'addJudge', username: person.username });
  const screens = [await context.socket(neutral), await context.socket(playing)];
  await event.send({ type: 'addAccounts', usernames: [playing.person.username] });
  await event.startRound();
  for (const table of [1, 2]) await event.send({ type: 'pickDeckCheck', round: 1, table });
  await settle(event, ...screens);

  const staffViews = async (judge, screen) => [
    screen.parts.staff,
    (await judge.read('/parts')).parts.staff,
    (await judge.read('')).views.staff,
  ];
  for (const { deckChecks } of await staffViews(neutral, screens[0]))
    assert.is(deckChecks.inRound.length, 2);
  for (const { deckChecks, outstanding } of await staffViews(playing, screens[1]))
    assert.equal([deckChecks, outstanding], [undefined, 2]);
  assert.not.match(textOf(screens[1]), 'startedAt');
});

test('a Subscription that cannot be read is refused', async ({ tournament, socket }) => {
  const event = await tournament();
  const body = { subscription: { follow: 'Ann' } };
  const { text } = await event.person.request('POST', `${event.api}/socket`, body);
  assert.match(text, 'invalid-input');
  for (const [open, asked] of [
    [await socket(event), { everything: true }],
    [await socket(event, null), { field: true }],
  ]) {
    await open.subscribe(asked);
    assert.ok(await until(() => open.closeCode));
  }
});

test.run();
