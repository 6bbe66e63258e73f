import * as assert from 'uvu/assert';
import { stories } from '../support/stories.ts';

const test = stories('Creating a Tournament and its settings');
const update = (settings) => ({ type: 'updateSettings', settings });
const MINIMAL = { name: 'Cup', ruleset: 'mtr', tableSize: 2 };

test('only an Account creates a Tournament', async ({ stranger }) => {
  const { status, body } = await stranger().request('POST', '/api/tournaments', MINIMAL);
  assert.equal([status, body.code], [401, 'sign-in-needed']);
});

test('unless asked it is private, closed, live and best of three', async ({ tournament }) => {
  const { status, settings } = await (await tournament()).view();
  const { visibility, signUp, mode, bestOf, roundLengthMs, fee, cutSize } = settings;
  assert.equal(
    [status, visibility, signUp, mode, bestOf, roundLengthMs, fee, cutSize],
    ['registration', 'private', false, 'live', 3, null, null, 0],
  );
});

test('it keeps its name, start, location, description and format', async ({ tournament }) => {
  const facts = {
    name: 'Spätsommer "Cup" 🃏',
    startsAt: '2027-03-05T19:00:00+01:00',
    timeZone: 'Europe/Berlin',
    location: 'Back room',
    description: 'Bring dice.\nAnd <b>sleeves</b>.',
    format: 'modern',
  };
  const { settings } = await (await tournament(facts)).view();
  assert.equal(settings, { ...settings, ...facts });
});

test('settings that are wrong or do not fit together are refused', async ({ account }) => {
  const owner = await account();
  for (const [settings, code] of [
    [{ tableSize: 4 }, 'ruleset-table-size'],
    [{ ruleset: 'topdeck' }, 'ruleset-table-size'],
    [{ ruleset: 'topdeck', tableSize: 4, bestOf: 3 }, 'pods-play-one-game'],
    [{ cutSize: 1 }, 'impossible-cut'],
    [{ ruleset: 'topdeck', tableSize: 4, system: 'round-robin' }, 'system-needs-one-on-one'],
    [{ system: 'single-elimination', cutSize: 4 }, 'impossible-cut'],
    [{ signUp: true }, 'sign-up-while-private'],
    [{ tableSize: 6 }, 'invalid-input'],
    [{ swissRounds: 65 }, 'invalid-input'],
    [{ timeZone: 'Mars/Olympus' }, 'invalid-input'],
    [{ fee: { amount: 5.5, currency: 'EUR' } }, 'invalid-input'],
    [{ fee: { amount: 500, currency: 'EURO' } }, 'invalid-input'],
    [{ visiblity: 'public' }, 'invalid-input'],
  ]) {
    const { body } = await owner.request('POST', '/api/tournaments', { ...MINIMAL, ...settings });
    assert.is(body.code, code, JSON.stringify(settings));
  }
  assert.equal(await owner.get('/api/me/tournaments'), []);
});

test('the suggested number of Rounds is fixed by Round 1, whoever drops', async ({
  tournament,
}) => {
  const event = await tournament({ guests: 9 });
  await event.playRound();
  for (const participant of ['1', '2', '3']) {
    await event.send({ type: 'dropParticipant', participant });
  }
  assert.is((await event.view()).settings.swissRounds, 5);
});

test('the number of Rounds can change, but not below those started', async ({ tournament }) => {
  const event = await tournament({ guests: 8, swissRounds: 3 });
  await event.playRound();
  await event.startRound();
  await event.refused(update({ swissRounds: 1 }), 'too-few-rounds');
  await event.refused(update({ swissRounds: null }), 'too-few-rounds');
  await event.send(update({ swissRounds: 2 }));
  await event.endRound();
  assert.is((await event.view()).status, 'finished');
});

test('Ruleset and Table size are fixed once Round 1 has started', async ({ tournament }) => {
  const event = await tournament({ guests: 4 });
  await event.send({ type: 'pairRound' });
  await event.send(update({ ruleset: 'topdeck', tableSize: 4, bestOf: 1, cutBestOf: 1 }));
  assert.is(await event.preview(), null, 'a preview for other tables is discarded');

  await event.startRound();
  await event.refused(update({ ruleset: 'addendum' }), 'setting-is-fixed');
  await event.refused(update({ tableSize: 3 }), 'setting-is-fixed');
  await event.send(update({ ruleset: 'topdeck', name: 'Renamed' }));
});

test('the Top cut and its Match length can change until it starts', async ({ tournament }) => {
  const event = await tournament({ guests: 8, swissRounds: 1, bestOf: 1, cutSize: 8 });
  await event.playRound();
  await event.send({ type: 'pairRound' });
  await event.send(update({ cutSize: 4, cutBestOf: 3 }));

  const semifinals = await event.startRound();
  assert.equal([semifinals.stage, semifinals.matches.length, semifinals.bestOf], ['cut', 2, 3]);
  await event.refused(update({ cutSize: 8 }), 'setting-is-fixed');
});

test('one more Swiss Round takes the place of a previewed Top cut', async ({ tournament }) => {
  const event = await tournament({ guests: 8, swissRounds: 1, cutSize: 4 });
  await event.playRound();
  await event.send({ type: 'pairRound' });
  await event.send(update({ swissRounds: 2 }));
  assert.is((await event.startRound()).stage, 'swiss');
});

test('making it private closes sign-up', async ({ tournament }) => {
  const event = await tournament({ visibility: 'public', signUp: true });
  await event.send(update({ visibility: 'private' }));
  assert.is((await event.view()).settings.signUp, false);
  await event.refused(update({ signUp: true }), 'sign-up-while-private');
});

test.run();
