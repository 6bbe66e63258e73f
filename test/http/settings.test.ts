import * as assert from 'uvu/assert';
import { stories } from '../support/stories.ts';

const test = stories('Creating a Tournament and its settings');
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

test.run();
